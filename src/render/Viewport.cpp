#include "render/Viewport.h"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

int wallOf(int cell, std::optional<double> share)
{
    const auto wanted = share ? static_cast<int>(std::lround(*share * cell)) : (cell + 16) / 18;
    return cell < 2 ? 0 : std::clamp(wanted, 1, cell / 2);
}

} // namespace

Viewport::Viewport(double cellSize, QPoint origin, std::optional<double> wallShare)
    : m_cellSize(cellSize < 2 ? cellSize : std::floor(cellSize)), m_origin(origin),
      m_wall(wallOf(static_cast<int>(cellSize), wallShare))
{
}

Viewport Viewport::fitting(const Layout& layout, const QRect& area, double largestCell)
{
    const Point extent = layout.extent();
    const double roomy = std::min(
        {std::max(area.width(), 1) / extent.x, std::max(area.height(), 1) / extent.y, largestCell});
    Viewport view(roomy);
    // The closing wall needs room too.
    while (view.wall() > 0 && !area.contains(view.bounds(layout).translated(area.topLeft()))) {
        view = Viewport(view.cellSize() > 2 ? view.cellSize() - 1 : 1.99);
    }
    const QSize spare = area.size() - view.bounds(layout).size();
    view.m_origin = area.topLeft() + QPoint(spare.width() / 2, spare.height() / 2);
    return view.of(layout);
}

Viewport Viewport::of(const Layout& layout) const
{
    Viewport view = *this;
    view.m_layout = layout;
    return view;
}

QRect Viewport::bounds(const Layout& layout) const
{
    const auto pixels = [this](double cells) {
        return std::max(1, static_cast<int>(std::ceil(cells * m_cellSize - 1e-6))) + m_wall;
    };
    return {m_origin, QSize(pixels(layout.extent().x), pixels(layout.extent().y))};
}

QRectF Viewport::rectOf(Cell cell) const
{
    if (!m_layout.isSquare()) {
        const double side = m_layout.kind().symbolRoom * m_cellSize;
        return {pixelOf(m_layout.centreOf(cell)) - QPointF(side, side) / 2, QSizeF(side, side)};
    }
    const int inset = m_wall / 2;
    return {m_origin.x() + inset + cell.col * m_cellSize,
            m_origin.y() + inset + cell.row * m_cellSize, m_cellSize, m_cellSize};
}

QRectF Viewport::floorOf(Cell cell) const
{
    if (!m_layout.isSquare()) {
        const double side =
            std::max(1.0, std::round(m_layout.kind().symbolRoom * m_cellSize) - m_wall);
        return {pixelOf(m_layout.centreOf(cell)) - QPointF(side, side) / 2, QSizeF(side, side)};
    }
    return {m_origin.x() + m_wall + cell.col * m_cellSize,
            m_origin.y() + m_wall + cell.row * m_cellSize, m_cellSize - m_wall,
            m_cellSize - m_wall};
}

QPointF Viewport::gridPoint(QPointF pixel) const
{
    return (pixel - pixelOf({})) / m_cellSize;
}

QPointF Viewport::pixelOf(Point point) const
{
    // The walls of squares lie on whole pixels. Others are smoothed, so they can be centred.
    const double inset = m_layout.isSquare() ? std::floor(m_wall / 2.0) : m_wall / 2.0;
    return {m_origin.x() + inset + point.x * m_cellSize,
            m_origin.y() + inset + point.y * m_cellSize};
}

Cell Viewport::cellAt(QPointF pixel) const
{
    return m_layout.cellAt(pointOf(gridPoint(pixel)));
}

QRect Viewport::cellsIn(const QRect& area, Size size) const
{
    const Cell first = cellAt(area.topLeft() - QPoint(m_wall, m_wall));
    const Cell last = cellAt(area.bottomRight() + QPoint(m_wall, m_wall));
    return QRect(QPoint(first.col, first.row), QPoint(last.col, last.row)) &
           QRect(0, 0, size.cols, size.rows);
}

} // namespace clew
