#include "algorithms/Search.h"

namespace clew {

Search::Search(const Maze& maze, const Order& order, Recorder* recorder)
    : Board(maze.grid(), {maze.tiles().begin(), maze.tiles().end()}, recorder), m_maze(maze),
      m_order(order), m_start(grid().indexOf(maze.start()))
{
    for (unsigned set = 1; set < m_first.size(); ++set) {
        const Sides sides = Sides::fromBits(set);
        m_first[set] =
            *std::ranges::find_if(order, [=](Direction side) { return sides.has(side); });
        m_afterFirst[set] = sides.without(m_first[set]);
    }
    // An estimate looks at every target, so a crowd of goals shares one box around them all.
    constexpr std::size_t mostTargets = 16;
    for (const Cell goal : maze.goals()) {
        treatAsGoal(grid().indexOf(goal));
        if (m_targets.size() < mostTargets) {
            m_targets.push_back({goal, goal});
        } else {
            Box& box = m_targets.back();
            box.first.col = std::min(box.first.col, goal.col);
            box.last = {goal.row, std::max(box.last.col, goal.col)};
        }
    }
}

void Search::noteDeadEnd(Recorder& recorder, Index cell) const
{
    if (m_maze.passages(cell).count() == 1 && cell != m_start &&
        !m_maze.isGoal(grid().cellAt(cell))) {
        recorder.countDeadEnd(cell);
    }
}

Index Search::joinHalves(Move into)
{
    for (;;) {
        const Direction onward = link(into.to);
        setLink(into);
        if (m_maze.isGoal(grid().cellAt(into.to))) {
            return into.to;
        }
        into = move(into.to, onward);
    }
}

void Search::arriveAt(Index goal)
{
    m_solution.outcome = Outcome::Solved;
    m_tracing = goal;
}

inline Index Search::stepBackFrom(Index cell)
{
    m_solution.route.push_back(opposite(link(cell)));
    m_solution.cost += cost(cell);
    return grid().neighbour(cell, link(cell));
}

bool Search::traceBack()
{
    if (!m_tracing) {
        std::ranges::reverse(m_solution.route);
        return false;
    }
    const Index cell = *m_tracing;
    record([&](Recorder& recorder) {
        recorder.paint(cell, cell == m_start ? lookOf(Mark::Path) : lookOf(Mark::Path, link(cell)));
    });
    m_tracing = cell == m_start ? std::nullopt : std::optional(stepBackFrom(cell));
    return true;
}

void Search::finishAt(Index goal)
{
    m_solution.outcome = Outcome::Solved;
    for (Index cell = goal; cell != m_start;) {
        cell = stepBackFrom(cell);
    }
    std::ranges::reverse(m_solution.route);
}

double Search::share() const
{
    return static_cast<double>(m_solution.visited) / static_cast<double>(m_maze.floorCells());
}

Solution Search::takeSolution()
{
    m_solution.peakFrontier = static_cast<std::int64_t>(mostHeld());
    return std::move(m_solution);
}

} // namespace clew
