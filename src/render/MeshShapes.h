#pragma once

#include "render/Render.h"

namespace clew {

/// Paints the part in `area` of a maze that is not square, at any size of cell.
void paintMesh(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
               const PaintOptions& options);

/// The cells of such a maze that may show in `area`, in reading order.
std::vector<Cell> meshCellsIn(const Viewport& view, const QRect& area);

} // namespace clew
