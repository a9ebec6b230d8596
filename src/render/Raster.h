#pragma once

#include "render/Render.h"

#include <QImage>

namespace clew {

/// The picture of small cells in `area`, which lies within the maze, written as scan lines.
/// Of other grids than squares, it shows no walls.
QImage rasterise(const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options);

} // namespace clew
