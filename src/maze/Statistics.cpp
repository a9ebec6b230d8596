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
        for (const Side side : maze.passages(cell)) {
            if (const Index next = maze.across(cell, side); claim(next, cell)) {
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
            progress(0.5 * static_cast<double>(seenCells) / static_cast<double>(maze.floorCells()));
        }
        return true;
    };
    Ring<Index> queue;
    for (std::size_t place = 0; place < seen.size(); ++place) {
        statistics.regions += flood(maze, static_cast<Index>(place), queue, claim) ? 1 : 0;
    }
    statistics.loops = passageEnds / 2 - statistics.floorCells + statistics.regions;
    statistics.decisions = decisionsOf(maze, partOf(progress, 0.5, 1));
    return statistics;
}

std::optional<std::int64_t> decisionsOf(const Maze& maze, const Progress& progress)
{
    if (!maze.hasEndpoints()) {
        return std::nullopt;
    }
    // Each queue entry carries its count, so that no route has to be stored.
    const Index start = maze.grid().indexOf(maze.start());
    std::vector<bool> seen(maze.grid().length());
    Ring<std::pair<Index, std::uint32_t>> queue;
    seen[slot(start)] = true;
    queue.pushBack({start, 0});
    for (std::int64_t taken = 1; !queue.empty(); ++taken) {
        const auto [cell, before] = queue.popFront();
        if (maze.isGoal(maze.grid().cellAt(cell))) {
            return before;
        }
        const int waysOn = maze.passages(cell).count() - (cell == start ? 0 : 1);
        for (const Side side : maze.passages(cell)) {
            if (const Index next = maze.across(cell, side); !seen[slot(next)]) {
                seen[slot(next)] = true;
                queue.pushBack({next, before + (waysOn > 1 ? 1 : 0)});
            }
        }
        if (taken % (1 << 20) == 0) {
            progress(static_cast<double>(taken) / static_cast<double>(maze.floorCells()));
        }
    }
    return std::nullopt;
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

CellNumbers costsFrom(const Maze& maze, Cell origin)
{
    // A cell costs the same from every side, so the first way into it is the cheapest.
    CellNumbers costs = platform::largeArray(maze.grid().length(), noNumber);
    std::array<std::vector<Index>, maxCost + 1> waiting{{{maze.grid().indexOf(origin)}}};
    costs[slot(waiting[0][0])] = 0;
    for (std::uint32_t cost = 0, highest = 0; cost <= highest; ++cost) {
        for (const Index cell : waiting[cost % waiting.size()]) {
            for (const Side side : maze.passages(cell)) {
                if (const Index next = maze.across(cell, side); costs[slot(next)] == noNumber) {
                    costs[slot(next)] = cost + maze.cost(next);
                    highest = std::max(highest, costs[slot(next)]);
                    waiting[costs[slot(next)] % waiting.size()].push_back(next);
                }
            }
        }
        waiting[cost % waiting.size()].clear();
    }
    return costs;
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
