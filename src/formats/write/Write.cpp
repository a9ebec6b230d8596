#include "formats/write/Write.h"

#include "formats/Cells.h"
#include "formats/GuessedEnds.h"
#include "formats/write/Writers.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// Closes a block grid. Its gaps are filled, and endpoints in them move one cell inward. A grid
/// without an outer wall gets one.
Maze closedBlocks(const Maze& maze)
{
    const Size size = maze.size();
    const auto inside = [&](Cell cell) {
        return Cell{std::max(std::min(cell.row, size.rows - 2), 1),
                    std::max(std::min(cell.col, size.cols - 2), 1)};
    };
    const std::vector<Cell> gaps = floorAtEdges(maze);
    const bool walled =
        std::min(size.rows, size.cols) >= 3 && gaps.size() <= 2 &&
        std::ranges::none_of(gaps, [&](Cell gap) { return maze.isSolid(inside(gap)); });
    const int added = walled ? 0 : 1;
    Maze closed = blocksWhere({size.rows + 2 * added, size.cols + 2 * added}, [&](Cell cell) {
        return !isFloorIn(maze, {cell.row - added, cell.col - added}) ||
               (walled && inside(cell) != cell);
    });
    copyEndsAndCosts(maze, closed, [&](Cell cell) {
        return walled ? inside(cell) : Cell{cell.row + 1, cell.col + 1};
    });
    return closed;
}

Maze withoutGaps(Maze maze)
{
    const std::vector<Gap> gaps = maze.isSquare() ? maze.gaps() : maze.shapeGaps();
    for (const Gap gap : gaps) {
        maze.close(gap.cell, gap.side);
    }
    return maze;
}

/// Whether the reader of a format without marks would find these endpoints again.
bool endpointsAreImplied(const Maze& maze, const Format& format)
{
    if (!format.holds.solidCells) {
        return endpointsOf(maze) == micromouseEndpoints(maze.size());
    }
    return endpointsOf(maze) ==
           (isBlockGrid(maze) ? unmarkedBlockEndpoints(maze) : unmarkedEndpoints(maze));
}

} // namespace

const Format& defaultFormatFor(const Maze& maze)
{
    return formatNamed(!maze.isSquare() ? "clew" : maze.hasSolidCells() ? "blocks" : "lab");
}

std::vector<std::string> leftOut(const Maze& maze, const Format& format, const LessonLines& lesson)
{
    std::vector<std::string> lost;
    if (!format.holds.endpoints) {
        if (maze.hasEndpoints() && !endpointsAreImplied(maze, format)) {
            lost.emplace_back(maze.goals().size() == 1 ? "the start and the goal"
                                                       : "the start and the goals");
        }
    } else if (format.write == writeBlocks && maze.hasStart() && maze.isGoal(maze.start())) {
        lost.emplace_back("the goal that is on the start");
    }
    if (maze.hasSolidCells() && !format.holds.solidCells) {
        lost.emplace_back("the solid cells (they become walled-in floor)");
    }
    if (maze.hasCosts() && !format.holds.costs) {
        lost.emplace_back("the costs");
    }
    if (!lesson.empty() && format.write != writeClew) {
        lost.emplace_back("the lesson");
    }
    return lost;
}

void writeMaze(const Maze& maze, const Format& format, Output& output, const WriteOptions& options)
{
    if (!format.canWrite()) {
        std::vector<std::string> names;
        for (const Format& other : formats()) {
            if (other.canWrite()) {
                names.emplace_back(other.name);
            }
        }
        throw Error(fmt::format("Clew reads the format '{}' but does not write it; choose {}",
                                format.name, listed(names, "or")));
    }
    if (!maze.isSquare() && !format.holds.anyGrid) {
        throw Error(fmt::format("the {} format is for square grids only, and this maze is {}; "
                                "choose clew or graph",
                                format.name, maze.layout().kind().adjective));
    }
    if (options.closed && maze.isSquare() && isBlockGrid(maze)) {
        format.write(closedBlocks(maze), output, options);
    } else if ((options.closed && !maze.isSquare()) ||
               ((options.closed || !format.holds.gaps) && !maze.gaps().empty())) {
        format.write(withoutGaps(maze), output, options);
    } else {
        format.write(maze, output, options);
    }
}

} // namespace clew
