#pragma once

#include "render/Colours.h"
#include "render/Viewport.h"

class QPainter;

namespace clew {

/// Cells smaller than this are written directly as pixels: a shape for each would be too slow, and
/// their symbols too small to read.
inline constexpr int smallestShape = 8;

enum class Medium {
    Screen, ///< Like Pixels, but the endpoints and the current cell are always large enough to see.
    Pixels, ///< Small cells are written directly as pixels.
    Vector, ///< Shapes at every size. Give it cells of at least smallestShape units.
};

/// In black and white the route is always dotted, so that it does not look like a wall.
enum class RouteLine { Solid, Dotted };

struct PaintOptions {
    Medium medium = Medium::Pixels;
    Colouring colouring = Colouring::Colour;
    RouteLine routeLine = RouteLine::Solid;
    std::optional<Cell> current; ///< Gets a ring.
    Overlay overlay;
    Progress progress = ignoreProgress; ///< For a drawing of a large maze, which takes a while.
};

/// Paints the part of a scene that falls in `area`, for the window and for every export. The time
/// that it takes depends on the area, not on the maze.
void paintScene(QPainter& painter, const Scene& scene, const Viewport& place, const QRect& area,
                const PaintOptions& options = {});

/// An outline just inside a cell of any grid.
void paintRingOn(QPainter& painter, const Viewport& view, Cell cell, QRgb colour);

} // namespace clew
