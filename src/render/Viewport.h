#pragma once

#include "maze/Layout.h"

#include <QRect>

#include <optional>

namespace clew {

/// As fractions of a cell.
inline constexpr double narrowestWall = 0.01;
inline constexpr double widestWall = 0.5;

inline Point pointOf(QPointF point)
{
    return {point.x(), point.y()};
}

/// Where a maze lies on a paint device, in the device's own pixels. From two pixels up a cell is a
/// whole number of them, so that every wall is equally thick at any screen scale.
class Viewport {
public:
    Viewport() = default;
    /// `origin` is the outer corner of the top-left cell's walls. A wall is `wallShare` of a cell,
    /// rounded to at least one whole pixel. Without `wallShare`, walls are thin.
    explicit Viewport(double cellSize, QPoint origin = {}, std::optional<double> wallShare = {});

    /// The largest view of a maze that fits `area`, centred in it.
    static Viewport fitting(const Layout& layout, const QRect& area, double largestCell = 160);

    /// This view, for any grid. A Viewport assumes squares unless it is from of() or fitting().
    Viewport of(const Layout& layout) const;
    const Layout& layout() const { return m_layout; }

    double cellSize() const { return m_cellSize; }
    QPoint origin() const { return m_origin; }
    /// The thickness of a wall; 0 where cells are too small to have any.
    int wall() const { return m_wall; }

    /// The whole maze, walls included.
    QRect bounds(const Layout& layout) const;
    /// From the middle of the cell's walls to the middle of those opposite. For a cell that is not
    /// square, it is a square in its middle, in which its symbols fit.
    QRectF rectOf(Cell cell) const;
    /// The part of the cell between its walls.
    QRectF floorOf(Cell cell) const;

    /// These convert between pixels and Layout points. On squares, x is the column and y the row.
    QPointF gridPoint(QPointF pixel) const;
    QPointF pixelOf(Point point) const;
    /// It may lie outside the maze.
    Cell cellAt(QPointF pixel) const;
    /// The squares that show in `area`, with columns as x and rows as y.
    QRect cellsIn(const QRect& area, Size size) const;

    bool operator==(const Viewport&) const = default;

private:
    double m_cellSize = 1;
    QPoint m_origin;
    int m_wall = 0;
    Layout m_layout;
};

} // namespace clew
