#include "algorithms/engine/Search.h"

#include "platform/LargePages.h"

namespace clew {

Search::Search(const Maze& maze, const Order& order, Recorder* recorder)
    : Board(maze.grid(), platform::largeCopy(maze.tiles()), recorder), m_maze(maze), m_order(order),
      m_start(grid().indexOf(maze.start())), m_linkShift(maze.isSquare() ? Place::linkShift : 0),
      m_linkBits((maze.isSquare() ? 3 : mostSides - 1) << m_linkShift), m_estimate(maze)
{
    for (const Cell goal : maze.goals()) {
        markGoalSide(grid().indexOf(goal));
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
    Index cell = fromGoal;
    for (Side back = *m_maze.sideTo(grid().cellAt(cell), grid().cellAt(fromStart));;) {
        const Side onward = link(cell);
        setBits(cell, (bits(cell) & ~m_linkBits) | ordinal(back) << m_linkShift);
        if (m_maze.isGoal(grid().cellAt(cell))) {
            return cell;
        }
        back = m_maze.backOf(cell, onward);
        cell = m_maze.across(cell, onward);
    }
}

namespace {

/// The offset that a link adds to an Index, and the side of the new cell that leads forward again.
struct LinkStep {
    std::int32_t step = 0;
    Side onward{};
};

} // namespace

template <typename StepBack>
void Search::listRoute(Index goal, StepBack stepBack)
{
    std::vector<Side> route;
    bool listed = true;
    record([&](Recorder& recorder) { listed = !recorder.savesMemory(); });
    route.reserve(listed ? static_cast<std::size_t>(m_solution.peakFrontier) : 0);
    std::int64_t moves = 0;
    std::int64_t total = 0;
    const Tile* const first = tiles();
    for (const Tile *tile = first + slot(goal), *end = first + slot(m_start); tile != end;) {
        const auto cell = static_cast<Index>(tile - first);
        const LinkStep back = stepBack(cell, bitsOf(*tile));
        tile += back.step;
        prefetchNear(cell);
        if (listed) {
            route.push_back(back.onward);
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

void Search::finishAt(Index goal)
{
    if (!m_maze.isSquare()) {
        listRoute(goal, [this](Index cell, unsigned tile) {
            const Mesh::Kind& kind = m_maze.mesh().kindOf(cell);
            return LinkStep{kind.steps[tile % mostSides], kind.backs[tile % mostSides]};
        });
        return;
    }
    // Each move depends on the one before, so it must be fast: one table lookup per tile.
    std::array<LinkStep, 256> stepsBack{};
    for (unsigned tile = 0; tile < stepsBack.size(); ++tile) {
        stepsBack[tile] = {stepTo(linkIn(tile)), opposite(linkIn(tile))};
    }
    listRoute(goal, [&](Index /*cell*/, unsigned tile) { return stepsBack[tile]; });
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
                                  : std::optional(search.m_maze.across(here, search.link(here)));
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
