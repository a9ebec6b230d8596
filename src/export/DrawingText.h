#pragma once

#include "export/Figure.h"
#include "formats/picture/ShapeDevice.h"

#include <string>

namespace clew {

/// Paints a drawing, and hands its shapes to the listener as they come.
void paintDrawing(const Figure& figure, const Snapshot& snapshot, ShapeDevice::Listener listener,
                  const Progress& progress);

/// Appends a number, to the nearest hundredth and without idle zeros.
void appendNumber(std::string& text, double number);
/// Appends x, a space and y.
void appendPoint(std::string& text, QPointF point);

/// One step along a path, which SVG and PDF spell differently.
struct PathStep {
    enum class Kind { Move, Line, Curve, Close, Box };

    Kind kind = Kind::Move;
    QPointF from;
    QPointF to; ///< A box's opposite corner.
    std::array<QPointF, 2> controls;
};

void forEachStep(const QPainterPath& path, const std::function<void(const PathStep&)>& visit);

} // namespace clew
