#pragma once

#include "render/Render.h"

namespace clew {

/// Whether a thin wall is drawn on the north or west side of a cell, which may lie just past the
/// last row or column. None is drawn beside a solid cell, which is its own wall.
inline bool showsWall(const Maze& maze, Cell cell, Direction side)
{
    const Cell beyond = neighbour(cell, side);
    if (maze.passages(cell).has(side) || maze.passages(beyond).has(opposite(side))) {
        return false;
    }
    return !maze.hasSolidCells() || !((maze.contains(cell) && maze.isSolid(cell)) ||
                                      (maze.contains(beyond) && maze.isSolid(beyond)));
}

/// Large cells: fills and walls merged into runs, the path's line, and symbols.
void paintShapes(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options);

} // namespace clew
