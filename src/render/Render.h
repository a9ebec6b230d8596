#pragma once

#include "render/Colours.h"
#include "render/Viewport.h"

class QPainter;

namespace clew {

enum class Medium {
    Screen, ///< As Pixels, but endpoints and the current cell never shrink out of sight.
    Pixels, ///< Small cells are written as scan lines.
    Vector, ///< Shapes at every size. Give it cells of at least 8 units.
};

struct PaintOptions {
    Medium medium = Medium::Pixels;
    Colouring colouring = Colouring::Colour;
    std::optional<Cell> current; ///< Gets a ring.
    Overlay overlay;
};

/// Paints the part of a scene that falls in `area`, for the window and for every export. The time
/// that it takes depends on the area, not on the maze.
void paintScene(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                const PaintOptions& options = {});

} // namespace clew
