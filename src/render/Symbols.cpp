#include "render/Symbols.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace clew {
namespace {

/// Smooth outlines cost too much, and show too little, in the many cells of a smaller size.
constexpr double smallestOutline = 15;

/// The point at these shares of the cell's width and height.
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

void paintSpeck(QPainter& painter, QPointF centre, double size, QRgb colour)
{
    const double side = std::max(2.0, std::round(size));
    painter.fillRect(
        QRectF(std::round(centre.x() - side / 2), std::round(centre.y() - side / 2), side, side),
        QColor(colour));
}

void paintCross(QPainter& painter, const QRectF& floor, double reach, double width, QRgb colour)
{
    const double low = 0.5 - reach;
    const double high = 0.5 + reach;
    usePen(painter, colour, floor.width() * width);
    painter.drawLine(pointIn(floor, low, low), pointIn(floor, high, high));
    painter.drawLine(pointIn(floor, low, high), pointIn(floor, high, low));
}

} // namespace

double pathWidth(double floorSize)
{
    return floorSize - 2 * std::floor(floorSize * 0.43);
}

void paintMarkSymbol(QPainter& painter, const QRectF& floor, Mark mark, const Colours& colours)
{
    const double size = floor.width();
    const bool queued = mark == Mark::Queued || mark == Mark::QueuedFromGoal;
    if (mark == Mark::Fault) {
        paintCross(painter, floor, 0.24, 0.13, colours.ink(mark));
    } else if (mark == Mark::DeadEnd && size >= smallestOutline) {
        paintCross(painter, floor, 0.1, 0.045, colours.ink(mark));
    } else if (queued && size >= smallestOutline) {
        usePen(painter, colours.ink(mark), size * 0.06);
        painter.drawEllipse(floor.center(), size * 0.17, size * 0.17);
    } else if (mark >= Mark::Visited) {
        paintSpeck(painter, floor.center(), mark >= Mark::Queued ? pathWidth(size) : size * 0.1,
                   colours.ink(mark));
    }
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
    const double size = floor.width();
    if (size < smallestOutline) {
        paintSpeck(painter, pointIn(floor, 0.2, 0.2), 2, colours.mudInk);
        return;
    }
    // Ripples in the corners, where neither the path's line nor a symbol covers them.
    usePen(painter, colours.mudInk, size * 0.04);
    for (const QPointF corner : {QPointF(0.1, 0.22), QPointF(0.64, 0.8)}) {
        const auto at = [&](double x, double y) {
            return pointIn(floor, corner.x() + x, corner.y() + y);
        };
        QPainterPath ripple(at(0, 0));
        ripple.cubicTo(at(0.1, -0.14), at(0.16, 0.14), at(0.26, 0));
        painter.drawPath(ripple);
    }
    if (cost != mudCost && size >= 24) {
        painter.save();
        QFont font = painter.font();
        font.setPixelSize(static_cast<int>(size * 0.33));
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

void paintBeacon(QPainter& painter, QPointF centre, QRgb colour)
{
    usePen(painter, Colours::of().paper(), 1.5);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(centre, 5.5, 5.5);
}

} // namespace clew
