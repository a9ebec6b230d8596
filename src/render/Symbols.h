#pragma once

#include "render/Colours.h"

#include <QPainterPath>

class QPainter;

namespace clew {

// The shapes that go with the colours, so that colour is never the only signal. Each is painted in
// the floor of one cell, for the maze and for its legend.

/// The fraction of the floor's width, on each side, that keeps the mud colour under any mark.
inline constexpr double mudRim = 0.2;

/// In a smaller cell an outline is only a blur.
inline constexpr double smallestOutline = 15;

/// The width of the path's line, such that both its edges fall on whole pixels.
double pathWidth(double floorSize);

/// A shape in one colour, placed as if the floor's corner were at (0, 0).
struct Symbol {
    QPainterPath shape;
    QRgb colour = 0;
    double stroke = 0; ///< The width of its outline; 0 fills it instead.
};

Symbol markSymbol(double floorSize, Mark mark, const Colours& colours);
Symbol dotSymbol(double floorSize, const Colours& colours);
Symbol mudSymbol(double floorSize, const Colours& colours);
void paintSymbol(QPainter& painter, const Symbol& symbol, QPointF corner);

/// A cross for a dead end, a dot for a visited cell, a circle for a queued one, and so on.
void paintMarkSymbol(QPainter& painter, const QRectF& floor, Mark mark, const Colours& colours);
void paintStart(QPainter& painter, const QRectF& floor, const Colours& colours);
void paintGoal(QPainter& painter, const QRectF& floor, const Colours& colours);
void paintMud(QPainter& painter, const QRectF& floor, int cost, const Colours& colours);
/// Writes the cost in the cell's corner, if it differs from ordinary mud and there is room.
void paintCost(QPainter& painter, const QRectF& floor, int cost, const Colours& colours);

/// An outline just inside the cell.
void paintRing(QPainter& painter, const QRectF& floor, QRgb colour);
/// A disc of a fixed size, for a cell that is too small to see.
void paintMarker(QPainter& painter, QPointF centre, QRgb colour);

} // namespace clew
