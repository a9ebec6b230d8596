#include "render/Symbols.h"

#include <QPainter>

#include <cmath>

namespace clew {
namespace {

/// The point at these fractions of the cell's width and height.
QPointF pointIn(const QRectF& floor, double x, double y)
{
    return floor.topLeft() + QPointF(x * floor.width(), y * floor.height());
}

void usePen(QPainter& painter, QRgb colour, double width)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(QColor(colour), std::max(width, 1.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
}

/// A square on whole pixels.
Symbol speck(QPointF centre, double size, QRgb colour)
{
    const double side = std::max(2.0, std::round(size));
    Symbol symbol{.colour = colour};
    symbol.shape.addRect(std::round(centre.x() - side / 2), std::round(centre.y() - side / 2), side,
                         side);
    return symbol;
}

Symbol cross(double size, double reach, double stroke, QRgb colour)
{
    const double low = size * (0.5 - reach);
    const double high = size * (0.5 + reach);
    Symbol symbol{.colour = colour, .stroke = std::max(1.0, size * stroke)};
    symbol.shape.moveTo(low, low);
    symbol.shape.lineTo(high, high);
    symbol.shape.moveTo(low, high);
    symbol.shape.lineTo(high, low);
    return symbol;
}

Symbol circle(double size, double radius, double stroke, QRgb colour)
{
    Symbol symbol{.colour = colour, .stroke = size * stroke};
    symbol.shape.addEllipse({size / 2, size / 2}, size * radius, size * radius);
    return symbol;
}

} // namespace

double pathWidth(double floorSize)
{
    return floorSize - 2 * std::floor(floorSize * 0.44);
}

Symbol markSymbol(double floorSize, Mark mark, const Colours& colours)
{
    const QRgb colour = colours.stroke(mark);
    const QPointF centre(floorSize / 2, floorSize / 2);
    const bool roomy = floorSize >= smallestOutline;
    if (mark < Mark::Visited) {
        return {};
    }
    if (mark == Mark::Fault) {
        return cross(floorSize, 0.24, 0.13, colour);
    }
    if (mark == Mark::DeadEnd && roomy) {
        return cross(floorSize, 0.1, 0.045, colour);
    }
    if ((mark == Mark::Queued || mark == Mark::QueuedFromGoal) && roomy) {
        return circle(floorSize, 0.17, 0.07, colour);
    }
    if (mark >= Mark::Queued) {
        return roomy ? circle(floorSize, 0.12, 0, colour)
                     : speck(centre, pathWidth(floorSize), colour);
    }
    return roomy ? circle(floorSize, 0.07, 0, colour) : speck(centre, 2, colour);
}

Symbol dotSymbol(double floorSize, const Colours& colours)
{
    return floorSize < smallestOutline ? markSymbol(floorSize, Mark::Path, colours)
                                       : circle(floorSize, 0.155, 0, colours.stroke(Mark::Path));
}

Symbol mudSymbol(double floorSize, const Colours& colours)
{
    if (floorSize < smallestOutline) {
        return speck(QPointF(mudRim, mudRim) * floorSize / 2 + QPointF(0.5, 0.5), 2,
                     colours.mudStroke);
    }
    // Ripples in the rim, where neither the path's line nor a symbol covers them.
    Symbol symbol{.colour = colours.mudStroke, .stroke = std::max(1.0, floorSize * 0.04)};
    for (const QPointF corner : {QPointF(0.09, 0.11), QPointF(0.66, 0.89)}) {
        const auto at = [&](double x, double y) { return (corner + QPointF(x, y)) * floorSize; };
        symbol.shape.moveTo(at(0, 0));
        symbol.shape.cubicTo(at(0.1, -0.14), at(0.15, 0.14), at(0.25, 0));
    }
    return symbol;
}

void paintSymbol(QPainter& painter, const Symbol& symbol, QPointF corner)
{
    if (symbol.shape.isEmpty()) {
        return;
    }
    const QColor colour(symbol.colour);
    const bool filled = symbol.stroke == 0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(filled ? QPen(Qt::NoPen) : QPen(colour, symbol.stroke));
    painter.setBrush(filled ? QBrush(colour) : QBrush());
    painter.drawPath(symbol.shape.translated(corner));
}

void paintMarkSymbol(QPainter& painter, const QRectF& floor, Mark mark, const Colours& colours)
{
    paintSymbol(painter, markSymbol(floor.width(), mark, colours), floor.topLeft());
}

void paintStart(QPainter& painter, const QRectF& floor, const Colours& colours)
{
    usePen(painter, colours.paper(), floor.width() * 0.06);
    painter.setBrush(QColor(colours.start));
    painter.drawEllipse(floor.center(), floor.width() * 0.29, floor.width() * 0.29);
}

void paintGoal(QPainter& painter, const QRectF& floor, const Colours& colours)
{
    const std::array diamond = {pointIn(floor, 0.5, 0.22), pointIn(floor, 0.78, 0.5),
                                pointIn(floor, 0.5, 0.78), pointIn(floor, 0.22, 0.5)};
    usePen(painter, colours.paper(), floor.width() * 0.08);
    painter.setBrush(QColor(colours.goal));
    painter.drawPolygon(diamond.data(), diamond.size());
}

void paintMud(QPainter& painter, const QRectF& floor, int cost, const Colours& colours)
{
    paintSymbol(painter, mudSymbol(floor.width(), colours), floor.topLeft());
    paintCost(painter, floor, cost, colours);
}

void paintCost(QPainter& painter, const QRectF& floor, int cost, const Colours& colours)
{
    const double size = floor.width();
    if (cost != mudCost && size >= 21) {
        painter.save();
        painter.setPen(QColor(colours.mudStroke));
        QFont font = painter.font();
        font.setPixelSize(static_cast<int>(size * 0.36));
        painter.setFont(font);
        painter.drawText(QRectF(pointIn(floor, 0.58, 0), pointIn(floor, 1, 0.42)), Qt::AlignCenter,
                         QString::number(cost));
        painter.restore();
    }
}

void paintRing(QPainter& painter, const QRectF& floor, QRgb colour)
{
    const double width = std::max(2.0, std::round(floor.width() * 0.09));
    usePen(painter, colour, width);
    const double inset = width / 2;
    painter.drawRoundedRect(floor.adjusted(inset, inset, -inset, -inset), width, width);
}

void paintMarker(QPainter& painter, QPointF centre, QRgb colour)
{
    usePen(painter, Colours::of().paper(), 1.5);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(centre, 5.5, 5.5);
}

} // namespace clew
