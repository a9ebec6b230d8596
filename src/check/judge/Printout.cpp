#include "check/judge/Printout.h"

#include "maze/Ring.h"
#include "maze/Statistics.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// The side on which an endpoint needs its gap. It is `labSide` if that side is in the outer wall.
/// If a course has moved the endpoint, it may be any other side in the outer wall.
std::optional<Direction> doorSide(const Maze& maze, Cell cell, Direction labSide)
{
    std::optional<Direction> found;
    for (const Direction side : compass) {
        if (maze.contains(neighbour(cell, side))) {
            continue;
        }
        if (side == labSide) {
            return side;
        }
        if (!found || maze.isOpen(cell, side)) {
            found = side;
        }
    }
    return found;
}

std::optional<Failure> openingFault(const Maze& maze)
{
    std::vector<std::string> problems;
    std::vector<Gap> strays = maze.gaps();
    Failure failure{Fault::Opening};
    const auto expect = [&](std::string_view door, Cell cell, Direction labSide) {
        const auto side = doorSide(maze, cell, labSide);
        if (side && std::erase(strays, Gap{cell, *side}) == 0) {
            problems.push_back(fmt::format("there is no {} on the {} side of {}", door,
                                           nameOf(*side), toString(cell)));
            (failure.cell ? failure.other : failure.cell) = cell;
        }
    };
    expect("entrance", maze.start(), Direction::West);
    expect("exit", maze.goals().front(), Direction::East);

    if (!strays.empty()) {
        const auto [cell, side] = strays.front();
        problems.push_back(
            fmt::format("there is a gap on the {} side of {}{}", nameOf(side), toString(cell),
                        strays.size() > 1 ? fmt::format(" (and {} more)", strays.size() - 1) : ""));
        (failure.cell ? failure.other : failure.cell) = cell;
    }
    if (problems.empty()) {
        return std::nullopt;
    }
    failure.message = fmt::format(
        "The outer wall must be open at the entrance and the exit, and nowhere else, but {}.",
        listed(problems));
    return failure;
}

std::optional<Failure> unreachableFault(const Maze& maze)
{
    const CellNumbers distances = distancesFrom(maze, maze.start());
    std::vector<Cell> cutOff = cellsOf(maze);
    std::erase_if(
        cutOff, [&](Cell cell) { return distances[slot(maze.grid().indexOf(cell))] != noNumber; });
    if (cutOff.empty()) {
        return std::nullopt;
    }
    return Failure{
        .fault = Fault::Unreachable,
        .message = fmt::format(
            "No route leads from the start to {}{}. The backtracker stops only "
            "when its stack is empty, and by then it has opened a wall into "
            "every cell.",
            toString(cutOff.front()),
            cutOff.size() > 1 ? ", nor to " + counted(std::ssize(cutOff) - 1, "other cell") : ""),
        .cell = cutOff.front(),
        .involved = cutOff};
}

/// The cells on the routes by which a flood fill reached two cells, from where the routes split.
std::vector<Cell> routesTo(Cell one, Cell other, const CellMap<std::optional<Cell>>& cameFrom)
{
    // Neighbours in a grid are never equally far from the origin, and `other` is the farther.
    std::vector<Cell> cells = {other};
    for (other = *cameFrom[other]; one != other; one = *cameFrom[one], other = *cameFrom[other]) {
        cells.insert(cells.end(), {one, other});
    }
    cells.push_back(one);
    return cells;
}

/// Flood fills each region. A passage to a cell that is already filled closes a loop.
std::optional<Failure> loopFault(const Maze& maze, std::int64_t loops)
{
    CellMap<std::optional<Cell>> cameFrom(maze);
    for (const Cell origin : cellsOf(maze)) {
        if (cameFrom[origin]) {
            continue;
        }
        Ring<Cell> queue;
        cameFrom[origin] = origin;
        for (queue.pushBack(origin); !queue.empty();) {
            const Cell cell = queue.popFront();
            for (const Direction side : maze.passages(cell)) {
                const Cell next = neighbour(cell, side);
                if (!cameFrom[next]) {
                    cameFrom[next] = cell;
                    queue.pushBack(next);
                } else if (next != cameFrom[cell]) {
                    return Failure{
                        .fault = Fault::Loop,
                        .message = fmt::format(
                            "The maze has {}: {} and {} are joined directly, and also by "
                            "another route. Open a wall only towards a cell that is not "
                            "yet marked, and mark the start too.",
                            counted(loops, "loop"), toString(cell), toString(next)),
                        .cell = cell,
                        .other = next,
                        .involved = routesTo(cell, next, cameFrom)};
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

Printout::Printout(Maze drawn, const std::vector<Cell>& starredCells, const LabEndpoints& endpoints)
    : maze(std::move(drawn)), starred(maze), hasStars(!starredCells.empty())
{
    maze.setStart(endpoints.start.value_or(Cell{0, 0}));
    maze.setGoals({endpoints.goal.value_or(maze.size().lastCell())});
    for (const Cell cell : starredCells) {
        starred[cell] = true;
    }
}

std::vector<Failure> faultsOf(const Printout& printout)
{
    const Maze& maze = printout.maze;
    const Statistics statistics = statisticsOf(maze);
    std::vector<Failure> faults;
    for (const auto& fault :
         {openingFault(maze), unreachableFault(maze), loopFault(maze, statistics.loops),
          statistics.perfect() ? carvingFault(maze) : std::nullopt,
          printout.hasStars ? starsFault(printout) : std::nullopt}) {
        if (fault) {
            faults.push_back(*fault);
        }
    }
    return faults;
}

} // namespace clew
