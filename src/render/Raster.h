#pragma once

#include "render/Render.h"

#include <QImage>

namespace clew {

/// Throws std::bad_alloc if there is not enough memory. QImage alone would return a null image.
QImage blankImage(QSize size);

/// Draws the small cells in `area`, which must lie within the maze, one row of pixels at a time. On
/// grids other than squares, it draws no walls.
QImage rasterise(const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options);

} // namespace clew
