#include "check/labs/terminal/ArrayLayout.h"

#include "check/judge/Printout.h"

namespace clew {

Cell ArrayLayout::placeInArray(Cell cell) const
{
    return isTransposed ? Cell{cell.col + border, cell.row + border}
                        : Cell{cell.row + border, cell.col + border};
}

Cell ArrayLayout::holderOf(Cell cell, Direction side) const
{
    return shifted.has(side) ? neighbour(cell, side) : cell;
}

CellStates ArrayLayout::inMaze(const CellStates& array) const
{
    const Size inner{array.size().rows - 2 * border, array.size().cols - 2 * border};
    if (inner.rows <= 0 || inner.cols <= 0) {
        return {};
    }
    CellStates cells(isTransposed ? Size{inner.cols, inner.rows} : inner);
    for (const Cell cell : cellsOf(Maze(cells.size()))) {
        cells.setMark(cell, array.isMarked(placeInArray(cell)));
        for (const Direction side : {Direction::South, Direction::East}) {
            const Cell holder = holderOf(cell, side);
            const bool wall =
                !cells.size().contains(holder) || array.hasWall(placeInArray(holder), side);
            cells.setWall(cell, side, wall);
            if (cells.size().contains(neighbour(cell, side))) {
                cells.setWall(neighbour(cell, side), opposite(side), wall);
            }
        }
    }
    return cells;
}

Recording ArrayLayout::inMaze(Recording seen) const
{
    seen.inMaze = [spare = border, swaps = isTransposed](Cell place) {
        const Cell inner{place.row - spare, place.col - spare};
        return swaps ? Cell{inner.col, inner.row} : inner;
    };
    seen.cells = inMaze(seen.cells);
    if (seen.drawn) {
        seen.drawn = inMaze(*seen.drawn);
    }
    for (Recording::Event& event : seen.events) {
        event.cell = seen.inMaze(event.cell);
        event.side = shifted.has(event.side) ? opposite(event.side) : event.side;
        for (std::size_t at = 0; at + 1 < event.item.size(); ++at) {
            if ((event.cellsInItem >> at & 1U) != 0) {
                const Cell cell = seen.inMaze({event.item[at], event.item[at + 1]});
                event.item[at] = cell.row;
                event.item[at + 1] = cell.col;
            }
        }
    }
    return seen;
}

CellStates ArrayLayout::inArray(const CellStates& maze, CellStates array) const
{
    for (const Cell cell : cellsOf(Maze(maze.size()))) {
        array.setMark(placeInArray(cell), maze.isMarked(cell));
        for (const Direction side : {Direction::South, Direction::East}) {
            if (const Cell holder = holderOf(cell, side); maze.size().contains(holder)) {
                array.setWall(placeInArray(holder), side, maze.hasWall(cell, side));
            }
        }
    }
    return array;
}

} // namespace clew
