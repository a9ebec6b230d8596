#include "algorithms/engine/Search.h"

#include "platform/LargePages.h"

namespace clew {

Search::Search(const Maze& maze, const Order& order, Recorder* recorder)
    : Board(maze.grid(), platform::largeCopy(maze.tiles()), recorder), m_maze(maze), m_order(order),
      m_start(grid().indexOf(maze.start())), m_estimate(maze)
{
    for (unsigned set = 1; set < m_firstHops.size(); ++set) {
        const Sides sides = Sides::fromBits(set);
        const Direction first =
            *std::ranges::find_if(order, [=](Direction side) { return sides.has(side); });
        m_firstHops[set] = {stepTo(first), changes[ordinal(first)], sides.without(first)};
    }
    for (const Cell goal : maze.goals()) {
        treatAsGoal(grid().indexOf(goal));
    }
}

void Search::showVisit(Recorder& recorder, Index cell) const
{
    recorder.countVisit(cell);
    if (m_maze.passages(cell).count() == 1 && cell != m_start &&
        !m_maze.isGoal(grid().cellAt(cell))) {
        recorder.countDeadEnd(cell);
    }
}

Index Search::joinHalves(Index fromStart, Index fromGoal)
{
    for (Move into = between(fromStart, fromGoal);;) {
        const Direction onward = link(into.to);
        setBits(into.to, (bits(into.to) & ~linkBits) | ordinal(into.back()) << linkShift);
        if (m_maze.isGoal(grid().cellAt(into.to))) {
            return into.to;
        }
        into = move(into.to, onward);
    }
}

void Search::finishAt(Index goal)
{
    // Each move waits for the one before, so a whole tile gives its step back in one look.
    std::array<std::ptrdiff_t, 256> stepsBack{};
    for (unsigned tile = 0; tile < stepsBack.size(); ++tile) {
        stepsBack[tile] = stepTo(linkIn(tile));
    }
    std::vector<Direction> route;
    bool listed = true;
    record([&](Recorder& recorder) { listed = !recorder.savesMemory(); });
    route.reserve(listed ? static_cast<std::size_t>(m_solution.peakFrontier) : 0);
    std::int64_t moves = 0;
    std::int64_t total = 0;
    const Tile* const first = tiles();
    for (const Tile *tile = first + slot(goal), *end = first + slot(m_start); tile != end;) {
        const auto cell = static_cast<Index>(tile - first);
        const unsigned notes = bitsOf(*tile);
        tile += stepsBack[notes];
        prefetchNear(cell);
        if (listed) {
            route.push_back(opposite(linkIn(notes)));
        }
        ++moves;
        total += cost(cell);
    }
    std::ranges::reverse(route);
    m_solution.outcome = Outcome::Solved;
    m_solution.route = std::move(route);
    m_solution.unlistedMoves = listed ? 0 : moves;
    m_solution.cost = total;
}

Search::WayBack Search::traceBack(Index goal)
{
    finishAt(goal);
    return {*this, isWatched() ? std::optional(goal) : std::nullopt};
}

void Search::WayBack::operator++()
{
    const Index here = **this;
    cell = here == search.m_start ? std::nullopt
                                  : std::optional(search.move(here, search.link(here)).to);
}

void Search::showOnRoute(Index cell) const
{
    const auto back = cell == m_start ? std::nullopt : std::optional(link(cell));
    record([&](Recorder& recorder) { recorder.paint(cell, lookOf(Mark::Path, back)); });
}

double Search::share() const
{
    return static_cast<double>(m_solution.visited) / static_cast<double>(m_maze.floorCells());
}

} // namespace clew
