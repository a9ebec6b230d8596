#include "check/judge/SearchStyle.h"

#include "check/judge/Reasons.h"

#include <fmt/core.h>

namespace clew {

bool SearchStyle::mayStop() const
{
    return m_state.wasPushed(m_state.task().goal) || m_skipped || seesGoal();
}

std::optional<Failure> SearchStyle::move(Cell from, Cell to) const
{
    const Task& task = m_state.task();
    const bool joined = areJoined(task.maze, from, to);
    if (joined && !m_skipped) {
        return std::nullopt;
    }
    if (joined) {
        return Failure{Fault::MissedNeighbour,
                       fmt::format("{}, so the search goes on, but you left {} without trying its "
                                   "open neighbour {}{}.",
                                   youPushed(m_state.terms(), to), toString(m_skipped->from),
                                   toString(m_skipped->neighbour),
                                   m_skipped->neighbour == task.goal ? ", which is the goal" : ""),
                       m_skipped->from, m_skipped->neighbour};
    }
    std::string message = pushedWithoutPassage(m_state.terms(), from, to);
    if (const auto side = sideBetween(from, to); side && !task.isWatched) {
        message +=
            fmt::format(" Go that way only if the cell's word has the letter {}.", letterOf(*side));
    }
    return Failure{Fault::Wall, message, to, from};
}

std::optional<Failure> SearchStyle::leave(Cell cell)
{
    const auto missed = m_state.unpushedNeighbour(cell);
    if (!missed || m_skipped) {
        return std::nullopt;
    }
    const Cell goal = m_state.task().goal;
    if (m_state.wasPushed(goal)) {
        // Even if the search continues, it need not explore the goal or finish the cell before it.
        if (cell != goal && !m_state.touchesGoal(cell) && !mayPushWhileUnwinding()) {
            m_skipped = {cell, *missed};
        }
        return std::nullopt;
    }
    if (m_state.touchesGoal(cell)) {
        m_skipped = {cell, goal};
        return std::nullopt;
    }
    return missedNeighbour(cell, *missed);
}

Failure SearchStyle::missedNeighbour(Cell cell, Cell missed) const
{
    return Failure{Fault::MissedNeighbour, leftUntried(m_state.terms(), cell, missed), cell,
                   missed};
}

Failure SearchStyle::pushedBeforePopping(Cell cell) const
{
    const Terms& terms = m_state.terms();
    return {Fault::Wall,
            fmt::format("{} Take the start out of the {} first,{} and then add its "
                        "neighbours.{}",
                        pushedTooSoon(terms, cell), terms.container,
                        m_state.task().ifPrinted(" print that,"),
                        m_state.isStack() ? ""
                                          : " Going straight on from the newest cell is how "
                                            "depth-first search behaves."),
            cell};
}

Failure SearchStyle::pushedOnEmpty(Cell cell) const
{
    return {m_state.wasPushed(cell) ? Fault::Revisit : Fault::Wall,
            fmt::format("you {} {}, but your {} was empty, so the search was over.",
                        m_state.terms().pushed, toString(cell), m_state.terms().container),
            cell};
}

Failure SearchStyle::pushedTwice(Cell from, Cell to) const
{
    return {Fault::Revisit,
            fmt::format("you {} {} from {} a second time. Mark a cell as visited and leave it "
                        "marked, even after you back out of it, or the search loops forever.",
                        m_state.terms().pushed, toString(to), toString(from)),
            to, from};
}

Failure SearchStyle::exploredAgain(Cell from, Cell to) const
{
    return {Fault::Revisit,
            fmt::format("you came back to {}, which you had visited, and explored it again: you {} "
                        "{}. Mark each cell as visited, the start too. Then either do not {} a "
                        "marked cell, or skip it when you take it out.",
                        toString(from), m_state.terms().pushed, toString(to), m_state.terms().push),
            from, to};
}

} // namespace clew
