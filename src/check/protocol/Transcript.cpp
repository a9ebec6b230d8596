#include "check/protocol/Transcript.h"

#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

struct WrongNumbering {
    bool swapped;
    int first;
    std::string_view hint;

    Cell meant(Cell printed) const
    {
        const Cell cell{printed.row - first, printed.col - first};
        return swapped ? Cell{cell.col, cell.row} : cell;
    }
};

constexpr std::array wrongNumberings = {
    WrongNumbering{true, 0,
                   " Your rows and columns look swapped: print the row first, then the column."},
    WrongNumbering{false, 1,
                   " Your rows and columns seem to count from 1: they must count from 0."},
    WrongNumbering{
        true, 1,
        " Your rows and columns look swapped, and seem to count from 1: print the row first, "
        "and count from 0."}};

/// A wrong numbering explains a fault if it makes this many more steps right, or the whole run.
constexpr std::int64_t convincingSteps = 8;

} // namespace

Transcript::Transcript(const Task& task)
    : m_lines([this](std::string_view line) { readLine(line); }), m_examiner(task)
{
    while (m_renumbered.size() < wrongNumberings.size()) {
        m_renumbered.emplace_back(task);
    }
}

bool Transcript::isSettled() const
{
    const Judge& judge = m_examiner.judge();
    return judge.hasFailed() && std::ranges::all_of(m_renumbered, [&](const Judge& other) {
               return other.hasFailed() || other.steps() > judge.steps() + convincingSteps;
           });
}

double Transcript::shareExplored() const
{
    const SearchState& state = m_examiner.judge().state();
    return static_cast<double>(state.cellsPushed()) /
           static_cast<double>(state.task().reachableCells);
}

void Transcript::readLine(std::string_view line)
{
    if (isSettled()) {
        return;
    }
    std::string uncoloured;
    if (line.find('\x1b') != std::string_view::npos) {
        line = uncoloured = plainLine(line, std::string::npos);
    }
    if (const auto place = parsePlace(line)) {
        m_examiner.at(*place);
    } else if (const auto step = parseStep(line)) {
        m_examiner.take(*step);
        if (!m_examiner.judge().hasFailed()) {
            m_actionsSeen.insert(step->action);
        }
        for (std::size_t way = 0; way < wrongNumberings.size(); ++way) {
            m_renumbered[way].take({step->action, wrongNumberings[way].meant(step->cell)});
        }
    } else if (!m_examiner.judge().hasFailed()) {
        m_examiner.log(line);
        if (const auto action = resembledAction(line); action && m_misspeltSteps[*action].empty()) {
            m_misspeltSteps[*action] = plainLine(line, 60);
        }
    }
}

StudentRun Transcript::finish(const Termination& termination)
{
    // A program that was cut off may have printed "push 1 1" of "push 1 12".
    if (termination.way == Termination::Way::Exited) {
        m_lines.finish();
    }
    StudentRun run = m_examiner.finish(termination);
    if (run.failure) {
        run.failure->message += hint(run);
    }
    return run;
}

std::string Transcript::hint(const StudentRun& run) const
{
    const Failure& failure = *run.failure;
    if (failure.step == 0 && failure.fault == Fault::StoppedEarly && resembledAction(run.errors)) {
        return " Your steps seem to be on standard error.";
    }
    for (std::size_t way = 0; way < wrongNumberings.size() && run.endsInWrongStep(); ++way) {
        const Judge& other = m_renumbered[way];
        const auto wrong = other.wrongStep();
        if (!other.verdict() ||
            (wrong ? wrong->step : other.steps()) > failure.step + convincingSteps) {
            return std::string(wrongNumberings[way].hint);
        }
    }
    // A log line that mentions a pop is not a mistake if real pops were printed too.
    for (const auto& [action, line] : m_misspeltSteps) {
        if (!isRunError(failure.fault) && !m_actionsSeen.contains(action)) {
            return fmt::format(" \"{}\" was read as a line of your log: a step is one word and "
                               "two numbers, with nothing else on its line.",
                               line);
        }
    }
    return "";
}

} // namespace clew
