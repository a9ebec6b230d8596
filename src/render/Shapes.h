#pragma once

#include "render/Render.h"

#include <algorithm>

namespace clew {

/// Whether a thin wall is drawn on the north or west side of a cell, which may lie just past the
/// last row or column. None is drawn beside a block, which is its own wall, nor across a
/// doorway in a border of blocks, nor outside a shape.
inline bool showsWall(const Maze& maze, Cell cell, Direction side)
{
    // A gap in the outer wall is recorded only in the border's tile, so both tiles are checked.
    const Index index = maze.grid().indexOf(cell);
    const unsigned here = bitsOf(maze.tiles()[slot(index)]);
    const unsigned there = bitsOf(maze.tiles()[slot(maze.grid().neighbour(index, side))]);
    const bool closed = ((here & Sides(side).bits()) | (there & Sides(opposite(side)).bits())) == 0;
    if (!maze.hasSolidCells()) {
        return closed;
    }
    const Cell beyond = neighbour(cell, side);
    if (maze.isShaped()) {
        if (!closed || ((here ^ there) & solidBit) == 0) {
            return closed && (here & solidBit) == 0;
        }
        const Gap gap = (here & solidBit) == 0 ? Gap{cell, side} : Gap{beyond, opposite(side)};
        return !std::ranges::binary_search(maze.shapeGaps(), gap);
    }
    const auto isBlock = [&](Cell which) { return maze.contains(which) && maze.isSolid(which); };
    if (!closed || isBlock(cell) || isBlock(beyond)) {
        return false;
    }
    if (maze.contains(cell) && maze.contains(beyond)) {
        return true;
    }
    const Cell inside = maze.contains(cell) ? cell : beyond;
    return !isBlock(neighbour(inside, leftOf(side))) || !isBlock(neighbour(inside, rightOf(side)));
}

/// Large cells: fills and walls merged into runs, the path's line, and symbols.
void paintShapes(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options);

} // namespace clew
