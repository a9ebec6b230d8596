#pragma once

#include "ui/view/Camera.h"

#include <QMargins>
#include <QWidget>

namespace clew::ui {

/// The room that a widget keeps round a maze of this size for its row and column numbers.
QMargins rulerMargins(const QWidget& widget, Size size);

/// Numbers the rows and columns in view, once the cells are large enough to count and if they are
/// straight. The painter works in logical pixels.
void paintRulers(QPainter& painter, const QWidget& widget, const Camera::Frame& frame,
                 const Viewport& view, std::optional<Cell> lit);

/// The strip of paper round the maze, in logical pixels, on which its gaps show.
inline constexpr int paperMargin = 5;

} // namespace clew::ui
