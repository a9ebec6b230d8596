#pragma once

#include "render/Colours.h"

#include <QRectF>

class QPainter;

namespace clew {

// The shapes that go with the colours, so that colour is never the only signal. Each is painted in
// the floor of one cell, for the maze and for its legend.

/// The width of the path's line, such that both its edges fall on whole pixels.
double pathWidth(double floorSize);

/// A cross for a dead end, a dot for a visited cell, a circle for a queued one, and so on.
void paintMarkSymbol(QPainter& painter, const QRectF& floor, Mark mark, const Colours& colours);
void paintStart(QPainter& painter, const QRectF& floor, const Colours& colours);
void paintGoal(QPainter& painter, const QRectF& floor, const Colours& colours);
void paintMud(QPainter& painter, const QRectF& floor, int cost, const Colours& colours);

/// An outline just inside the cell.
void paintRing(QPainter& painter, const QRectF& floor, QRgb colour);
/// A disc of a fixed size, for a cell that is too small to see.
void paintBeacon(QPainter& painter, QPointF centre, QRgb colour);

} // namespace clew
