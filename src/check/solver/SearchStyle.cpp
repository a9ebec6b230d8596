#include "check/solver/SearchStyle.h"

#include <fmt/core.h>

namespace clew {

bool SearchStyle::mayStop() const
{
    return m_ledger.wasPushed(m_ledger.task().goal) || m_skipped || seesGoal();
}

Objection SearchStyle::move(Cell from, Cell to) const
{
    const Task& task = m_ledger.task();
    const bool joined = areJoined(task.maze, from, to);
    if (joined && !m_skipped) {
        return std::nullopt;
    }
    const std::string did = fmt::format("you {} {}", m_ledger.terms().pushed, toString(to));
    if (joined) {
        return Failure{Fault::MissedNeighbour,
                       fmt::format("{}, so the search goes on, but you left {} without trying its "
                                   "open neighbour {}{}.",
                                   did, toString(m_skipped->from), toString(m_skipped->neighbour),
                                   m_skipped->neighbour == task.goal ? ", which is the goal" : ""),
                       m_skipped->from, m_skipped->neighbour};
    }
    std::string message;
    if (const auto side = sideBetween(from, to)) {
        message = fmt::format("{}, but the cell you are exploring, {}, has a wall on its {} side. "
                              "Go that way only if the cell's word has the letter {}.",
                              did, toString(from), nameOf(*side), letterOf(*side));
    } else if (from == to) {
        message =
            fmt::format("{}, which is the cell you are exploring, and not a neighbour of it.", did);
    } else {
        message = fmt::format("{}, which is not next to {}, the cell you are exploring. A search "
                              "moves one cell north, south, east or west.",
                              did, toString(from));
    }
    return Failure{Fault::Wall, message, to, from};
}

Objection SearchStyle::leave(Cell cell)
{
    const auto missed = m_ledger.unpushedNeighbour(cell);
    if (!missed || m_skipped) {
        return std::nullopt;
    }
    const Cell goal = m_ledger.task().goal;
    if (m_ledger.wasPushed(goal)) {
        // Even a search that goes on need not look past the goal, nor finish the turn that found
        // it.
        if (cell != goal && !m_ledger.touchesGoal(cell) && !mayPushWhileUnwinding()) {
            m_skipped = {cell, *missed};
        }
        return std::nullopt;
    }
    if (m_ledger.touchesGoal(cell)) {
        m_skipped = {cell, goal};
        return std::nullopt;
    }
    return missedNeighbour(cell, *missed);
}

Failure SearchStyle::missedNeighbour(Cell cell, Cell missed) const
{
    return Failure{Fault::MissedNeighbour,
                   fmt::format("you moved on from {} without trying {}, its open neighbour to the "
                               "{}. A search has finished with a cell only when it has {} every "
                               "unvisited neighbour.",
                               toString(cell), toString(missed), nameOf(*sideBetween(cell, missed)),
                               m_ledger.terms().pushed),
                   cell, missed};
}

Failure SearchStyle::pushedBeforePopping(Cell cell) const
{
    const Terms& terms = m_ledger.terms();
    return {Fault::Wall,
            fmt::format("you {} {} before you had {} any cell to explore from. Take the start out "
                        "of the {} first, print that, and then add its neighbours.{}",
                        terms.pushed, toString(cell), terms.popped, terms.container,
                        m_ledger.isStack() ? ""
                                           : " Going straight on from the newest cell is how "
                                             "depth-first search behaves."),
            cell};
}

Failure SearchStyle::pushedOnEmpty(Cell cell) const
{
    return {m_ledger.wasPushed(cell) ? Fault::Revisit : Fault::Wall,
            fmt::format("you {} {}, but your {} was empty, so the search was over.",
                        m_ledger.terms().pushed, toString(cell), m_ledger.terms().container),
            cell};
}

Failure SearchStyle::pushedTwice(Cell from, Cell to) const
{
    return {Fault::Revisit,
            fmt::format("you {} {} from {} a second time. Mark a cell as visited and leave it "
                        "marked, even after you back out of it, or the search goes round for ever.",
                        m_ledger.terms().pushed, toString(to), toString(from)),
            to, from};
}

Failure SearchStyle::exploredAgain(Cell from, Cell to) const
{
    return {Fault::Revisit,
            fmt::format("you came back to {}, which you had visited, and explored it again: you {} "
                        "{}. Mark each cell as visited, the start too. Then either do not {} a "
                        "marked cell, or skip it when it comes up.",
                        toString(from), m_ledger.terms().pushed, toString(to),
                        m_ledger.terms().push),
            from, to};
}

} // namespace clew
