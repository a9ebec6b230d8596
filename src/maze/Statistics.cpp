#include "maze/Statistics.h"

#include "maze/Ring.h"
#include "platform/LargePages.h"

namespace clew {
namespace {

/// Spreads breadth-first from `origin`. `claim(cell, from)` marks a cell, and returns false if it
/// was marked already; the origin is claimed from itself.
template <typename Claim>
bool flood(const Maze& maze, Index origin, Ring<Index>& queue, Claim claim)
{
    if (maze.isSolid(origin) || !claim(origin, origin)) {
        return false;
    }
    for (queue.pushBack(origin); !queue.empty();) {
        const Index cell = queue.popFront();
        for (const Direction side : maze.passages(cell)) {
            if (const Index next = maze.grid().neighbour(cell, side); claim(next, cell)) {
                queue.pushBack(next);
            }
        }
    }
    return true;
}

} // namespace

Statistics statisticsOf(const Maze& maze, const Progress& progress)
{
    Statistics statistics{.floorCells = maze.floorCells()};
    std::vector<bool> seen(maze.grid().length());
    std::int64_t seenCells = 0;
    std::int64_t passageEnds = 0;
    const auto claim = [&](Index cell, Index /*from*/) {
        if (seen[slot(cell)]) {
            return false;
        }
        seen[slot(cell)] = true;
        const int passages = maze.passages(cell).count();
        passageEnds += passages;
        statistics.deadEnds += passages == 1 ? 1 : 0;
        statistics.junctions += passages > 2 ? 1 : 0;
        statistics.muddyCells += maze.cost(cell) > plainCost ? 1 : 0;
        if (++seenCells % (1 << 20) == 0) {
            progress(static_cast<double>(seenCells) / static_cast<double>(maze.floorCells()));
        }
        return true;
    };
    Ring<Index> queue;
    for (std::size_t place = 0; place < seen.size(); ++place) {
        statistics.regions += flood(maze, static_cast<Index>(place), queue, claim) ? 1 : 0;
    }
    statistics.loops = passageEnds / 2 - statistics.floorCells + statistics.regions;
    return statistics;
}

CellNumbers distancesFrom(const Maze& maze, Cell origin)
{
    CellNumbers distances = platform::largeArray(maze.grid().length(), noNumber);
    Ring<Index> queue;
    flood(maze, maze.grid().indexOf(origin), queue, [&](Index cell, Index from) {
        if (distances[slot(cell)] != noNumber) {
            return false;
        }
        distances[slot(cell)] = cell == from ? 0 : distances[slot(from)] + 1;
        return true;
    });
    return distances;
}

CellNumbers regionsOf(const Maze& maze)
{
    CellNumbers regions = platform::largeArray(maze.grid().length(), noNumber);
    std::uint32_t count = 0;
    const auto claim = [&](Index cell, Index /*from*/) {
        if (regions[slot(cell)] != noNumber) {
            return false;
        }
        regions[slot(cell)] = count;
        return true;
    };
    Ring<Index> queue;
    for (std::size_t place = 0; place < regions.size(); ++place) {
        count += flood(maze, static_cast<Index>(place), queue, claim) ? 1 : 0;
    }
    return regions;
}

} // namespace clew
