#include "check/assignment/BlockMazes.h"

#include "check/judge/MazeCells.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace clew {
namespace {

enum class Taking { Oldest, NearestTheGoal };

std::vector<Cell> routeTaking(const Maze& maze, Taking taking)
{
    const Cell goal = maze.goals().front();
    CellMap<std::optional<Cell>> cameFrom(maze);
    std::multimap<int, Cell> frontier = {{0, maze.start()}};
    cameFrom[maze.start()] = maze.start();
    while (!frontier.empty() && !cameFrom[goal]) {
        const Cell here = frontier.extract(frontier.begin()).mapped();
        for (const Direction side : maze.passages(here)) {
            if (const Cell next = neighbour(here, side); !cameFrom[next]) {
                cameFrom[next] = here;
                frontier.emplace(taking == Taking::Oldest ? 0 : blocksApart(next, goal), next);
            }
        }
    }
    if (!cameFrom[goal]) {
        return {};
    }
    std::vector<Cell> route = {goal};
    while (route.back() != maze.start()) {
        route.push_back(*cameFrom[route.back()]);
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace

void digOut(Maze& maze, Cell cell)
{
    maze.setGround(cell, Ground::Floor);
    for (const Direction side : compass) {
        if (const Cell next = neighbour(cell, side); maze.contains(next) && !maze.isSolid(next)) {
            maze.open(cell, side);
        }
    }
}

int blocksApart(Cell from, Cell to)
{
    return std::abs(from.row - to.row) + std::abs(from.col - to.col);
}

std::vector<Cell> shortestRouteIn(const Maze& maze)
{
    return routeTaking(maze, Taking::Oldest);
}

std::vector<Cell> greedyRouteIn(const Maze& maze)
{
    return routeTaking(maze, Taking::NearestTheGoal);
}

bool hasLoop(const Maze& maze)
{
    // Filling in dead ends, again and again, leaves only the loops.
    CellMap<int> ways(maze);
    std::vector<Cell> deadEnds = cellsWhere(maze.size(), [&](Cell cell) {
        ways[cell] = maze.passages(cell).count();
        return ways[cell] <= 1;
    });
    for (std::size_t next = 0; next < deadEnds.size(); ++next) {
        const Cell cell = deadEnds[next];
        for (const Direction side : maze.passages(cell)) {
            if (--ways[neighbour(cell, side)] == 1) {
                deadEnds.push_back(neighbour(cell, side));
            }
        }
    }
    return std::ssize(deadEnds) < maze.size().cells();
}

} // namespace clew
