#include "check/watch/Tape.h"

#include "check/run/java/Fields.h"
#include "text/PlainText.h"

#include <algorithm>
#include <unordered_map>

namespace clew {
namespace {

/// Limits a number to a range that is far larger than any maze, but cannot overflow.
int nearNumber(int number)
{
    constexpr int beyond = 1 << 24;
    return std::clamp(number, -beyond, beyond);
}

class TapeReader {
public:
    explicit TapeReader(Tape& tape) : m_tape(tape), m_trace(tape.trace) {}

    void read(const Fields& fields)
    {
        const std::string_view word = fields[0];
        if (word == "line") {
            readLine(fields);
        } else if (word == "part") {
            readPart(fields);
        } else if (word == "value") {
            m_values[fields.number(1)] = static_cast<std::uint32_t>(m_trace.variables.size());
            m_trace.variables.push_back({shortText(fields, 2), shortText(fields, 3)});
            if (numberIn(fields[4]) && numberIn(fields[5])) {
                m_trace.variables.back().cell = {nearNumber(fields.number(4)),
                                                 nearNumber(fields.number(5))};
            }
        } else if (word == "site") {
            Site& site = m_sites[fields.number(1)];
            site = {{static_cast<std::size_t>(fields.number(2)), fields.number(3)},
                    shortText(fields, 4)};
            for (std::size_t at = 5; at < fields.size(); ++at) {
                site.condition.parts.push_back({shortText(fields, at)});
            }
        } else if (word == "store") {
            const Tape::Container fresh{
                {}, shortText(fields, 5), fields[2] == "calls", fields.number(3)};
            m_tape.containers.try_emplace(fields.number(1), fresh)
                .first->second.names.push_back(shortText(fields, 4));
        } else if ((word == "in" || word == "out") &&
                   m_tape.containers.contains(fields.number(1))) {
            readChange(fields);
        } else if (word == "events") {
            m_tape.events[fields.number(1)] = fields.number(2);
        } else if (word == "lines") {
            m_tape.lineCount = fields.number(1);
        }
    }

private:
    struct Site {
        Statement statement;
        std::string function;
        Condition condition;
    };

    static std::string shortText(const Fields& fields, std::size_t at)
    {
        return plainLine(fields.text(at), 200);
    }

    std::vector<std::uint32_t> valuesFrom(const Fields& fields, std::size_t at) const
    {
        std::vector<std::uint32_t> places;
        for (; at < fields.size(); ++at) {
            if (const auto found = m_values.find(fields.number(at)); found != m_values.end()) {
                places.push_back(found->second);
            }
        }
        return places;
    }

    void readLine(const Fields& fields)
    {
        const Site& site = m_sites[fields.number(2)];
        RanLine line{.statement = site.statement,
                     .function = site.function,
                     .variables = valuesFrom(fields, 4)};
        if (const auto caller = m_lines.find(fields.number(3));
            !fields[3].empty() && caller != m_lines.end()) {
            line.caller = caller->second.first;
        }
        m_lines[fields.number(1)] = {m_trace.lines.size(), &site};
        m_trace.lines.push_back(std::move(line));
        m_tape.numbers.push_back(fields.number(1));
    }

    void readPart(const Fields& fields)
    {
        const auto found = m_lines.find(fields.number(1));
        if (found == m_lines.end()) {
            return;
        }
        const auto [line, site] = found->second;
        std::optional<Condition>& condition = m_trace.lines[line].condition;
        const auto index = static_cast<std::size_t>(fields.number(2));
        if (index >= (condition ? *condition : site->condition).parts.size()) {
            return;
        }
        condition = condition ? std::move(condition) : site->condition;
        // Among && and ||, the last part to run is the one that decides.
        condition->outcome = fields[3] == "1";
        condition->parts[index].outcome = condition->outcome;
        for (const std::uint32_t place : valuesFrom(fields, 4)) {
            condition->parts[index].values.push_back(m_trace.variables[place]);
        }
    }

    void readChange(const Fields& fields)
    {
        Tape::Change change{fields[0] == "in" ? Action::Push : Action::Pop, fields.number(2),
                            m_sites[fields.number(3)].statement};
        for (std::size_t at = 4; at + 2 < fields.size(); at += 3) {
            change.readings.push_back(
                {shortText(fields, at), fields.number(at + 1), numberIn(fields[at + 2])});
        }
        m_tape.containers[fields.number(1)].changes.push_back(std::move(change));
    }

    Tape& m_tape;
    LineTrace& m_trace;
    std::map<int, Site> m_sites;
    std::unordered_map<int, std::uint32_t> m_values;
    std::unordered_map<int, std::pair<LineIndex, const Site*>> m_lines;
};

} // namespace

Cell Axes::cellOf(int one, std::optional<int> other, Size size) const
{
    const int width = columnFirst ? size.rows : size.cols;
    Cell cell = other ? Cell{nearNumber(one), nearNumber(*other)}
                      : Cell{nearNumber(one) / width, nearNumber(one) % width};
    cell = columnFirst ? Cell{cell.col - first, cell.row - first}
                       : Cell{cell.row - first, cell.col - first};
    return {upward ? size.rows - 1 - cell.row : cell.row, cell.col};
}

Tape::Tape(std::span<const std::string> records, std::function<Cell(Cell)> placing)
    : inMaze(std::move(placing))
{
    TapeReader reader(*this);
    for (const std::string& record : records) {
        reader.read(Fields(record));
    }
}

std::vector<int> Tape::clocksOf(const StudentRun& run) const
{
    // For a lab, `events` holds event numbers, which must be converted. Otherwise it holds clocks.
    std::vector<int> clocks = run.events;
    clocks.resize(run.steps.size());
    for (int latest = 0; int& clock : clocks) {
        if (!run.watched) {
            const auto next = events.upper_bound(clock);
            clock = next == events.end() ? lineCount : next->second;
        }
        clock = latest = std::max(latest, clock);
    }
    return clocks;
}

std::optional<LineWindow> Tape::windowFor(const StudentRun& run) const
{
    constexpr int limit = LineTrace::limit;
    const int lastStep = run.steps.empty() ? 0 : clocksOf(run).back();
    // The first turns of an endless loop are enough to show the fault.
    const int end = run.endsInWrongStep()                                 ? lastStep
                    : run.failure && run.failure->fault == Fault::Timeout ? lastStep + limit / 10
                                                                          : lineCount;
    return run.failure && end > limit ? std::optional(LineWindow{end - limit, end}) : std::nullopt;
}

} // namespace clew
