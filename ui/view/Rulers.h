#pragma once

#include "ui/view/Camera.h"

#include <QMargins>
#include <QWidget>

namespace clew::ui {

/// The margins that a widget needs around a maze of this size for the row and column numbers.
QMargins rulerMargins(const QWidget& widget, Size size);

/// Numbers the visible rows and columns, if they are straight and their cells are large enough. The
/// painter must use logical pixels.
void paintRulers(QPainter& painter, const QWidget& widget, const Camera::Frame& frame,
                 const Viewport& view, std::optional<Cell> lit);

/// The white margin around the maze, in logical pixels. It makes gaps in the outer wall visible.
inline constexpr int paperMargin = 5;

} // namespace clew::ui
