#pragma once

#include "check/run/Recording.h"

namespace clew {

/// How a terminal lab lays its maze out in its array. Each cell holds two walls: in the hand-out,
/// the right and the bottom one.
struct ArrayLayout {
    int border = 0;            ///< The width of a ring of unused cells.
    bool isTransposed = false; ///< The first index is the column.
    Sides
        shifted; ///< Has east if "right" means the left wall, and south if "bottom" means the top.

    CellStates inMaze(const CellStates& array) const;
    Recording inMaze(Recording seen) const;
    /// The array with this maze in it.
    CellStates inArray(const CellStates& maze, CellStates array) const;

private:
    Cell placeInArray(Cell cell) const;
    /// The cell of the maze that holds a wall, which may be outside it.
    Cell holderOf(Cell cell, Direction side) const;
};

} // namespace clew
