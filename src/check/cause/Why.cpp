#include "check/cause/Why.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>

namespace clew {
namespace {

/// The sides of `here` on which the variables hold cells.
Sides sidesHeld(std::span<const Variable> variables, Cell here)
{
    Sides sides;
    for (const Variable& variable : variables) {
        if (const auto side = variable.cell ? sideBetween(here, *variable.cell) : std::nullopt) {
            sides = sides.with(*side);
        }
    }
    return sides;
}

Sides sidesTested(const Condition& condition, Cell here)
{
    std::vector<Variable> values;
    for (const ConditionPart& part : condition.parts) {
        values.insert(values.end(), part.values.begin(), part.values.end());
    }
    return sidesHeld(values, here);
}

/// The side that a condition names. Arithmetic such as `row - 1` is trusted more than words,
/// because the name of a wall may be the very mistake.
Sides sidesNamed(const Condition& condition)
{
    using Patterns = std::array<QRegularExpression, 4>;
    static const Patterns offsets = {QRegularExpression(R"((?i)row\W*- ?1)"),
                                     QRegularExpression(R"((?i)row\W*\+ ?1)"),
                                     QRegularExpression(R"((?i)col(umn)?\W*\+ ?1)"),
                                     QRegularExpression(R"((?i)col(umn)?\W*- ?1)")};
    static const Patterns words = {
        QRegularExpression(R"((?i)north|\bup)"), QRegularExpression("(?i)south|down|bottom"),
        QRegularExpression("(?i)east|right"), QRegularExpression("(?i)west|left")};
    for (const Patterns* patterns : {&offsets, &words}) {
        for (const ConditionPart& part : condition.parts) {
            // The wall above a cell may be the bottom of `row - 1`, so north and west come first.
            for (const Direction side :
                 {Direction::North, Direction::West, Direction::South, Direction::East}) {
                if (QString::fromStdString(part.text).contains((*patterns)[ordinal(side)])) {
                    return Sides(side);
                }
            }
        }
    }
    return {};
}

/// Works out which neighbour each test of a run is about.
class NeighbourTests {
public:
    explicit NeighbourTests(const StudentRun& run) : m_trace(*run.lines), m_here(exploredCells(run))
    {
        for (LineIndex at = 0; at < m_trace.lines.size(); ++at) {
            const RanLine& line = m_trace.lines[at];
            if (const auto here = hereAt(at); here && line.condition) {
                Sides& usual = m_usual[{line.statement.file, line.statement.line}];
                // A test for the goal is about no side, even when the goal is a neighbour.
                const Sides tested = sidesTested(*line.condition, *here);
                if (const auto toGoal = sideBetween(*here, run.goal);
                    !toGoal || tested != Sides(*toGoal)) {
                    usual = usual.with(tested);
                }
            }
        }
    }

    std::optional<Cell> hereAt(LineIndex at) const
    {
        const auto step = static_cast<std::size_t>(m_trace.lines[at].afterStep);
        return m_here[std::min(step, m_here.size() - 1)];
    }

    /// The best evidence is the cells that the test looked at. If it stopped before it looked at
    /// any, try the cells that it looks at on other turns, then its words, and then the cells in
    /// the variables that it reads.
    bool isAbout(LineIndex at, Cell cell) const
    {
        const RanLine& line = m_trace.lines[at];
        const auto here = hereAt(at);
        const auto side = here ? sideBetween(*here, cell) : std::nullopt;
        if (!side || !line.condition) {
            return false;
        }
        Sides sides = sidesTested(*line.condition, *here);
        if (const Sides usual = m_usual.at({line.statement.file, line.statement.line});
            sides.empty() && usual.count() == 1) {
            sides = usual;
        }
        if (sides.empty()) {
            sides = sidesNamed(*line.condition);
        }
        if (sides.empty()) {
            std::vector<Variable> read = m_trace.variablesAt(at);
            std::erase_if(read, [&](const Variable& variable) {
                return std::ranges::none_of(line.condition->parts, [&](const ConditionPart& part) {
                    return std::ranges::count(part.values, variable.name, &Variable::name) > 0;
                });
            });
            sides = sidesHeld(read, *here);
        }
        return sides == Sides(*side);
    }

    /// The last test about a cell in the lines before `end`. If another test called the function
    /// that it is in, that one is taken, since it chose what ran next.
    std::optional<LineIndex> lastAbout(Cell cell, LineIndex end, std::optional<Cell> from) const
    {
        for (LineIndex at = end; at-- > 0;) {
            if ((!from || hereAt(at) == from) && isAbout(at, cell)) {
                for (const LineIndex outer : m_trace.stackAt(at)) {
                    if (m_trace.lines[outer].afterStep == m_trace.lines[at].afterStep &&
                        isAbout(outer, cell)) {
                        at = outer;
                    }
                }
                return at;
            }
        }
        return std::nullopt;
    }

private:
    const LineTrace& m_trace;
    std::vector<std::optional<Cell>> m_here;
    std::map<std::pair<std::size_t, int>, Sides> m_usual;
};

/// "`visited(row, col)` was true (`row` was 1, `col` was 2)", for the part `!visited(row, col)`.
std::string describePart(const ConditionPart& part, bool withValues)
{
    constexpr std::size_t longestValue = 40;
    static const QRegularExpression negation(
        R"(^(?|(?:! ?|not )([\w.]+(?:(\((?:[^()]|(?2))*\))|\[[^\]]*\]|\.\w+)*|\(.*\))|(.*?) ?== ?[Ff]alse)$)");
    static const QRegularExpression affirmation(" ?== ?[Tt]rue$");
    QString text = QString::fromStdString(part.text);
    const auto negated = negation.match(text);
    const std::string subject =
        (negated.hasMatch() ? negated.captured(1) : text.remove(affirmation)).toStdString();
    std::string values;
    std::set<std::string> told = {subject};
    for (const Variable& value : part.values) {
        // For `cell.row`, the value of `cell` is not needed.
        const bool isOwner = subject.find(value.name + '.') != std::string::npos;
        if (withValues && !isOwner && value.value.size() <= longestValue &&
            told.insert(value.name).second) {
            values +=
                fmt::format("{}`{}` was {}", values.empty() ? " (" : ", ", value.name, value.value);
        }
    }
    return fmt::format("`{}` was {}{}{}", subject, *part.outcome != negated.hasMatch(), values,
                       values.empty() ? "" : ")");
}

Because withoutLines()
{
    return {std::nullopt, "The lines of this run were not recorded."};
}

} // namespace

std::vector<std::optional<Cell>> exploredCells(const StudentRun& run)
{
    const bool isStack = run.kind == SearchKind::DepthFirst;
    std::vector<std::optional<Cell>> cells(1);
    std::deque<Cell> waiting;
    for (const SolverStep step : run.steps) {
        std::optional<Cell> here = cells.back();
        if (step.action == Action::Push) {
            waiting.push_back(step.cell);
        } else if (const auto found = std::find(waiting.rbegin(), waiting.rend(), step.cell);
                   found != waiting.rend()) {
            waiting.erase(isStack || waiting.front() != step.cell ? std::next(found).base()
                                                                  : waiting.begin());
        }
        const bool popped = step.action == Action::Pop;
        if (run.form == SearchForm::PeekAndPushOne ||
            (run.form == SearchForm::PeekAndPushAll && (popped || !here))) {
            here = waiting.empty() ? here : isStack ? waiting.back() : waiting.front();
        } else if (!run.peeks() && (popped || !here)) {
            here = step.cell;
        }
        cells.push_back(here);
    }
    return cells;
}

std::string describeTest(const RanLine& line, std::optional<Cell> here)
{
    // The parts that agree with the whole are those that made it so.
    const std::vector<ConditionPart>& parts = line.condition->parts;
    const std::optional outcome = line.condition->outcome;
    const bool isBrief = std::ranges::count(parts, outcome, &ConditionPart::outcome) <= 2;
    std::string reasons;
    for (const ConditionPart& part : parts) {
        if (part.outcome == outcome) {
            reasons += (reasons.empty() ? ", because " : " and ") + describePart(part, isBrief);
        }
    }
    return fmt::format("This test was {}{}{}.", line.condition->outcome,
                       here ? " at " + toString(*here) : "", reasons);
}

Because whyPushed(const StudentRun& run, Cell cell, Step upTo)
{
    if (!run.lines) {
        return withoutLines();
    }
    Step push = 0;
    for (Step step = 1; step <= std::ssize(run.steps) && (push == 0 || step <= upTo); ++step) {
        if (run.steps[static_cast<std::size_t>(step - 1)] == SolverStep{Action::Push, cell}) {
            push = step;
        }
    }
    const std::string_view pushed = termsOf(run.kind).pushed;
    if (push == 0) {
        return {std::nullopt, fmt::format("{} was never {}.", toString(cell), pushed)};
    }
    const LineTrace& trace = *run.lines;
    const std::string fact = fmt::format("{} was {} in step {}.", toString(cell), pushed, push);
    const auto made =
        trace.lineOfStep(push, push <= std::ssize(run.statements)
                                   ? run.statements[static_cast<std::size_t>(push - 1)]
                                   : Statement());
    if (!made) {
        return {std::nullopt, fact + " The lines of that step were not kept."};
    }
    const NeighbourTests tests(run);
    const auto here = tests.hereAt(*made);
    auto test = tests.lastAbout(cell, *made + 1, here);
    if (!test || trace.lines[*test].afterStep + 1 < push) {
        // With no test about the cell, it is the last one on the way to the push.
        for (auto at = made; at && here && trace.lines[*at].afterStep + 1 == push;
             at = trace.previousInCall(*at) ? trace.previousInCall(*at) : trace.lines[*at].caller) {
            if (trace.lines[*at].condition) {
                test = at;
                break;
            }
        }
    }
    if (!test || !here) {
        return {made, fact + " No test came before that."};
    }
    return {test, fact + " " + describeTest(trace.lines[*test], here)};
}

Because whyNotPushed(const StudentRun& run, Cell cell, Step upTo, std::optional<Cell> from)
{
    if (!run.lines) {
        return withoutLines();
    }
    const NeighbourTests tests(run);
    const LineIndex end = run.lines->firstAfter(upTo + 1);
    // A neighbour with an open way to the cell is the one that the student wonders about.
    std::optional<LineIndex> test;
    for (const Direction side : compass) {
        const Cell next = neighbour(cell, side);
        if (!from && run.maze && run.maze->size().contains(next) &&
            run.maze->size().contains(cell) && areJoined(*run.maze, next, cell)) {
            test = std::max(test, tests.lastAbout(cell, end, next));
        }
    }
    test = test ? test : tests.lastAbout(cell, end, from);
    if (test) {
        return {test, describeTest(run.lines->lines[*test], tests.hereAt(*test))};
    }
    const auto explored = exploredCells(run);
    for (Step step = std::min<Step>(upTo, std::ssize(run.steps)); step > 0; --step) {
        const auto here = explored[static_cast<std::size_t>(step)];
        if (here && sideBetween(*here, cell) && (!from || here == from)) {
            return {std::nullopt,
                    fmt::format("The search was at {} after step {}, but Clew saw no test of {}.",
                                toString(*here), step, toString(cell))};
        }
    }
    return {std::nullopt,
            fmt::format("The search has not explored a neighbour of {}.", toString(cell))};
}

} // namespace clew
