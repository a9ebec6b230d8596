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

Viewport Viewport::fitting(Size size, const QRect& area, double largestCell)
{
    const double roomy =
        std::min({std::max(area.width(), 1) / static_cast<double>(size.cols),
                  std::max(area.height(), 1) / static_cast<double>(size.rows), largestCell});
    Viewport view(roomy);
    // The closing wall needs room too.
    while (view.wall() > 0 && !area.contains(view.bounds(size).translated(area.topLeft()))) {
        view = Viewport(view.cellSize() > 2 ? view.cellSize() - 1 : 1.99);
    }
    const QSize spare = area.size() - view.bounds(size).size();
    view.m_origin = area.topLeft() + QPoint(spare.width() / 2, spare.height() / 2);
    return view;
}

QRect Viewport::bounds(Size size) const
{
    const auto pixels = [this](int cells) {
        return std::max(1, static_cast<int>(std::ceil(cells * m_cellSize - 1e-6))) + m_wall;
    };
    return {m_origin, QSize(pixels(size.cols), pixels(size.rows))};
}

QRectF Viewport::rectOf(Cell cell) const
{
    const int inset = m_wall / 2;
    return {m_origin.x() + inset + cell.col * m_cellSize,
            m_origin.y() + inset + cell.row * m_cellSize, m_cellSize, m_cellSize};
}

QRectF Viewport::floorOf(Cell cell) const
{
    return {m_origin.x() + m_wall + cell.col * m_cellSize,
            m_origin.y() + m_wall + cell.row * m_cellSize, m_cellSize - m_wall,
            m_cellSize - m_wall};
}

QPointF Viewport::gridPoint(QPointF pixel) const
{
    return (pixel - rectOf({0, 0}).topLeft()) / m_cellSize;
}

Cell Viewport::cellAt(QPointF pixel) const
{
    const QPointF point = gridPoint(pixel);
    const auto whole = [](double value) {
        return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9)));
    };
    return {whole(point.y()), whole(point.x())};
}

QRect Viewport::cellsIn(const QRect& area, Size size) const
{
    const Cell first = cellAt(area.topLeft() - QPoint(m_wall, m_wall));
    const Cell last = cellAt(area.bottomRight() + QPoint(m_wall, m_wall));
    return QRect(QPoint(first.col, first.row), QPoint(last.col, last.row)) &
           QRect(0, 0, size.cols, size.rows);
}

} // namespace clew
