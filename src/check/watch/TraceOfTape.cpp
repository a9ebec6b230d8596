#include "check/watch/Tape.h"

#include "check/cause/Why.h"
#include "check/run/java/Fields.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace clew {
namespace {

/// What the name of an int variable means: `nextRow` is the first half of a cell, and `nextCol` the
/// second.
struct Half {
    std::string stem; ///< The name without that word.
    int family = 0;   ///< Which pair of names, such as row/col or x/y. 0 for none.
    bool isFirst = false;
};

Half halfNamed(const std::string& name)
{
    // Allow a prefix as in `nr` and `nc`, but not `dr` and `dc`, which are a move and not a cell.
    static const QRegularExpression word(
        R"((?:(?<![a-zA-Z])(?:row|col|column|[ncs]?[rcxyij])|Row|Col|Column|(?<=[a-z])[RCXYIJ])(?![a-z])|\[[01]\])");
    static const QRegularExpression compound(R"(\[(?![01]\])|\((?!\)))");
    static const std::array<QStringList, 2> halves = {QStringList{"row", "r", "x", "i", "[0]"},
                                                      QStringList{"col", "c", "y", "j", "[1]"}};
    QString text = QString::fromStdString(name);
    Half half;
    for (const auto& match : word.globalMatch(text.contains(compound) ? QString() : text)) {
        const QString found = match.captured().toLower();
        const QString letters = found.size() == 2 ? found.right(1) : found.left(3);
        half.isFirst = halves[0].contains(letters);
        half.family = static_cast<int>(halves[half.isFirst ? 0 : 1].indexOf(letters)) + 1;
        half.stem = QString(text)
                        .remove(match.capturedStart() + (found.size() == 2 ? 1 : 0),
                                found.size() == 2 ? 1 : found.size())
                        .toStdString();
    }
    return half;
}

/// Finds row and column variables that belong together, and gives both their cell.
class Pairing {
public:
    /// Operands need not have matching names: `row - 1` goes with `col`.
    void pair(std::span<Variable> variables, bool needsLikeNames)
    {
        for (Variable& one : variables) {
            const Half& first = halfOf(one);
            for (Variable& other : first.isFirst ? variables : std::span<Variable>()) {
                const Half& second = halfOf(other);
                if (!one.cell && !other.cell && !second.isFirst && second.family == first.family &&
                    (!needsLikeNames || first.stem == second.stem)) {
                    one.cell = other.cell =
                        Axes().cellOf(*numberIn(one.value), numberIn(other.value), {});
                }
            }
        }
    }

    const Half& halfOf(const Variable& variable)
    {
        static const Half none;
        if (!numberIn(variable.value)) {
            return none;
        }
        const auto known = m_halves.find(variable.name);
        return known != m_halves.end() ? known->second
                                       : m_halves[variable.name] = halfNamed(variable.name);
    }

private:
    std::unordered_map<std::string, Half> m_halves;
};

std::span<ConditionPart> partsOn(RanLine& line)
{
    return line.condition ? std::span(line.condition->parts) : std::span<ConditionPart>();
}

void pairNumbers(LineTrace& trace)
{
    Pairing pairing;
    std::vector<bool> isHalf;
    isHalf.reserve(trace.variables.size());
    for (const Variable& variable : trace.variables) {
        isHalf.push_back(pairing.halfOf(variable).family != 0);
    }
    std::map<std::vector<std::uint32_t>, std::uint32_t> paired;
    for (RanLine& line : trace.lines) {
        std::vector<std::uint32_t> halves;
        std::ranges::copy_if(line.variables, std::back_inserter(halves),
                             [&](std::uint32_t place) { return isHalf[place]; });
        // One value of `row` goes with many values of `col`, so copy each combination.
        const auto [set, isNew] =
            paired.try_emplace(halves, static_cast<std::uint32_t>(trace.variables.size()));
        if (isNew) {
            for (const std::uint32_t place : halves) {
                trace.variables.push_back(trace.variables[place]);
            }
            pairing.pair(std::span(trace.variables).last(halves.size()), true);
        }
        for (std::uint32_t next = set->second; std::uint32_t& place : line.variables) {
            place = isHalf[place] ? next++ : place;
        }
        for (ConditionPart& part : partsOn(line)) {
            pairing.pair(part.values, false);
        }
    }
}

/// Calls `use` with each variable and each operand of each line.
template <typename Use>
void forEachValue(LineTrace& trace, const Use& use)
{
    for (RanLine& line : trace.lines) {
        for (const std::uint32_t place : line.variables) {
            use(line, trace.variables[place], false);
        }
        for (ConditionPart& part : partsOn(line)) {
            for (Variable& value : part.values) {
                use(line, value, true);
            }
        }
    }
}

/// One program may use both (row, col) and (x, y). A variable's two numbers are swapped if that
/// mostly puts it at or beside the cell being explored, and it is rarely there without the swap.
void placeCells(LineTrace& trace, const StudentRun& run, const std::function<Cell(Cell)>& inMaze)
{
    const auto placed = [&](Cell numbers, bool turned) {
        numbers = turned ? Cell{numbers.col, numbers.row} : numbers;
        return inMaze(numbers);
    };
    struct Votes {
        int all = 0;
        std::array<int, 2> close{};
    };
    const auto explored = exploredCells(run);
    std::unordered_map<std::string, Votes> votes;
    forEachValue(trace, [&](const RanLine& line, const Variable& value, bool) {
        const auto here = explored[static_cast<std::size_t>(line.afterStep)];
        if (value.cell && here && value.cell->row != value.cell->col &&
            line.afterStep < std::ssize(run.steps)) {
            Votes& forName = votes[value.name];
            ++forName.all;
            for (const bool turned : {false, true}) {
                const Cell cell = placed(*value.cell, turned);
                forName.close[turned] += cell == *here || sideBetween(cell, *here) ? 1 : 0;
            }
        }
    });
    const auto place = [&](Variable& value) {
        if (value.cell) {
            const auto [all, close] = votes[value.name];
            value.cell = placed(*value.cell, 2 * close[1] > all && close[1] > 2 * close[0]);
        }
    };
    std::ranges::for_each(trace.variables, place);
    forEachValue(trace, [&](const RanLine&, Variable& value, bool isOperand) {
        if (isOperand) {
            place(value);
        }
    });
}

} // namespace

std::shared_ptr<const LineTrace> traceOf(const Tape& tape, const StudentRun& run, Axes axes)
{
    LineTrace trace = tape.trace;
    const std::vector<int> clocks = tape.clocksOf(run);
    Step step = 0;
    for (LineIndex at = 0; at < trace.lines.size(); ++at) {
        step = std::max<Step>(step,
                              std::ranges::upper_bound(clocks, tape.numbers[at]) - clocks.begin());
        trace.lines[at].afterStep = step;
    }
    if (run.endsInWrongStep()) {
        trace.lines.resize(trace.firstAfter(std::ssize(run.steps)));
    }
    if (!trace.lines.empty()) {
        const int end = tape.numbers[trace.lines.size() - 1] + 1;
        trace.dropped = std::max<std::int64_t>(0, end - std::ssize(trace.lines));
        trace.endsEarly = end < (run.endsInWrongStep() ? clocks.back() : tape.lineCount);
    }
    pairNumbers(trace);
    placeCells(trace, run, [&](Cell cell) {
        return tape.inMaze ? tape.inMaze(cell) : axes.cellOf(cell.row, cell.col, run.maze->size());
    });
    return std::make_shared<const LineTrace>(std::move(trace));
}

} // namespace clew
