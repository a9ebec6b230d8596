// The depth-first style that keeps the current cell in a variable, and pushes it only when it
// leaves it. So each move is seen one step late, and a dead end is never pushed. The only sign of a
// dead end is that the cell before it is pushed and then popped at once.

#include "check/judge/SearchStyle.h"

#include <fmt/core.h>

#include <utility>

namespace clew {
namespace {

class PushOnLeaving : public SearchStyle {
public:
    explicit PushOnLeaving(const SearchState& state) : SearchStyle(state), m_visited(maze())
    {
        visit(maze().start());
    }

    std::optional<Failure> push(Cell cell) override
    {
        if (m_untried) {
            return m_untried;
        }
        if (const auto current = std::exchange(m_current, std::nullopt)) {
            if (cell == *current) {
                return std::nullopt;
            }
            return Failure{Fault::Wall,
                           fmt::format("you pushed {}, but you had gone back to {}. Push the "
                                       "current cell before you move on from it.",
                                       toString(cell), toString(*current)),
                           cell, current};
        }
        if (cell == maze().start() && state().pushes() == 1) { // The lab's skeleton pushes it too.
            return std::nullopt;
        }
        if (auto failure = move(state().next(), cell)) {
            return failure;
        }
        if (m_visited[cell]) {
            return pushedTwice(state().next(), cell);
        }
        visit(cell);
        return std::nullopt;
    }

    std::optional<Failure> pop(Cell cell) override
    {
        const auto left = std::exchange(m_current, cell);
        return m_untried ? std::nullopt : left ? finishWith(*left) : returnFromDeadEnd(cell);
    }

    bool pushesCellsBack() const override { return true; }
    bool isTypical(SolverStep step) const override
    {
        return step.action == Action::Push && step.cell == m_current;
    }
    std::vector<Detour> detours() const override { return m_detours; }

private:
    const Maze& maze() const { return state().task().maze; }
    Cell goal() const { return state().task().goal; }

    bool seesGoal() const override
    {
        return m_untried || m_visited[goal()] || m_visits == state().task().reachableCells ||
               state().touchesGoal(m_current ? *m_current : state().next());
    }

    void visit(Cell cell)
    {
        m_visited[cell] = true;
        ++m_visits;
    }

    std::vector<Cell> waysOn(Cell cell) const
    {
        std::vector<Cell> cells;
        for (const Direction side : maze().passages(cell)) {
            if (!m_visited[neighbour(cell, side)]) {
                cells.push_back(neighbour(cell, side));
            }
        }
        return cells;
    }

    /// If the goal is found or is a neighbour, the search may leave early, but must not push again.
    std::optional<Failure> finishWith(Cell cell)
    {
        const std::vector<Cell> ways = waysOn(cell);
        if (ways.empty()) {
            return std::nullopt;
        }
        if (m_visited[goal()] || state().touchesGoal(cell)) {
            m_untried = missedNeighbour(cell, ways.front());
            return std::nullopt;
        }
        return missedNeighbour(cell, ways.front());
    }

    /// If there are several dead ends, any one will do, since only this cell leads to them now.
    std::optional<Failure> returnFromDeadEnd(Cell cell)
    {
        const std::vector<Cell> ways = waysOn(cell);
        for (const Cell way : ways) {
            if (way != goal() && waysOn(way).empty()) {
                visit(way);
                m_detours.push_back({state().steps() + 1, way});
                return std::nullopt;
            }
        }
        if (cell == maze().start() && !std::exchange(m_tookStartOut, true)) {
            return std::nullopt;
        }
        if (!m_visited[goal()] && state().touchesGoal(cell) && waysOn(goal()).empty()) {
            visit(goal());
            return std::nullopt;
        }
        if (m_visited[goal()] || state().touchesGoal(cell)) {
            return finishWith(cell);
        }
        if (ways.empty()) {
            return Failure{Fault::Revisit,
                           fmt::format("you pushed {} and came straight back to it, but it had no "
                                       "unvisited neighbour to go to.",
                                       toString(cell)),
                           cell};
        }
        return missedNeighbour(ways.front(), waysOn(ways.front()).front());
    }

    CellMap<bool> m_visited;
    std::int64_t m_visits = 0;
    std::optional<Cell> m_current; ///< Known only after a pop.
    bool m_tookStartOut = false;   ///< A search may begin by popping the start into its variable.
    std::optional<Failure> m_untried; ///< The failure to report if the search pushes again.
    std::vector<Detour> m_detours;
};

} // namespace

std::unique_ptr<SearchStyle> pushOnLeaving(const SearchState& state)
{
    return std::make_unique<PushOnLeaving>(state);
}

} // namespace clew
