#pragma once

#include "export/Figure.h"
#include "formats/picture/ShapeDevice.h"

#include <string>

namespace clew {

/// Paints a vector drawing, and passes each shape to the listener as it is painted.
void paintDrawing(const Figure& figure, const Snapshot& snapshot, ShapeDevice::Listener listener,
                  const Progress& progress);

/// Appends a number, rounded to two decimals, without trailing zeros.
void appendNumber(std::string& text, double number);
/// Appends x, a space and y.
void appendPoint(std::string& text, QPointF point);

/// One segment of a path. SVG and PDF each have their own syntax for it.
struct PathStep {
    enum class Kind { Move, Line, Curve, Close, Box };

    Kind kind = Kind::Move;
    QPointF from;
    QPointF to; ///< A box's opposite corner.
    std::array<QPointF, 2> controls;
};

void forEachStep(const QPainterPath& path, const std::function<void(const PathStep&)>& visit);

} // namespace clew
