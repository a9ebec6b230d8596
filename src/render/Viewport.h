#pragma once

#include "maze/Cell.h"

#include <QRect>

#include <optional>

namespace clew {

/// As shares of a cell.
inline constexpr double narrowestWall = 0.01;
inline constexpr double widestWall = 0.5;

/// Where a maze lies on a paint device, in the device's own pixels. From two pixels up a cell is a
/// whole number of them, so that every wall is equally thick at any screen scale.
class Viewport {
public:
    Viewport() = default;
    /// `origin` is the outer corner of the top-left cell's walls. A wall takes `wallShare` of a
    /// cell, in whole pixels and at least one, and is otherwise thin.
    explicit Viewport(double cellSize, QPoint origin = {}, std::optional<double> wallShare = {});

    /// The largest view of a maze that fits `area`, centred in it.
    static Viewport fitting(Size size, const QRect& area, double largestCell = 160);

    double cellSize() const { return m_cellSize; }
    QPoint origin() const { return m_origin; }
    /// The thickness of a wall; 0 where cells are too small to have any.
    int wall() const { return m_wall; }

    /// The whole maze, walls included.
    QRect bounds(Size size) const;
    /// From the middle of the cell's walls to the middle of those opposite.
    QRectF rectOf(Cell cell) const;
    /// The part of the cell between its walls.
    QRectF floorOf(Cell cell) const;

    /// Columns as x and rows as y, with fractions.
    QPointF gridPoint(QPointF pixel) const;
    /// It may lie outside the maze.
    Cell cellAt(QPointF pixel) const;
    /// The cells that show in `area`, with columns as x and rows as y.
    QRect cellsIn(const QRect& area, Size size) const;

    bool operator==(const Viewport&) const = default;

private:
    double m_cellSize = 1;
    QPoint m_origin;
    int m_wall = 0;
};

} // namespace clew
