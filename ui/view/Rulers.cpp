#include "ui/view/Rulers.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace clew::ui {
namespace {

constexpr int rulerGap = paperMargin + 3;

QFont rulerFont(const QWidget& widget)
{
    return scaledFont(widget.font(), 0.8);
}

/// The smallest step between numbers that gives each one `room`: 1, 2, 5, 10, 20 and so on.
int numberStride(double cellSize, double room)
{
    for (int power = 1;; power *= 10) {
        for (const int stride : {power, 2 * power, 5 * power}) {
            if (stride * cellSize >= room) {
                return stride;
            }
        }
    }
}

} // namespace

QMargins rulerMargins(const QWidget& widget, Size size)
{
    const QFontMetrics metrics(rulerFont(widget));
    const int digits = metrics.horizontalAdvance(QString::number(std::max(size.rows - 1, 99)));
    return {digits + rulerGap + 4, metrics.height() + rulerGap, 2 * rulerGap, rulerGap};
}

void paintRulers(QPainter& painter, const QWidget& widget, const Camera::Frame& frame,
                 const Viewport& view, std::optional<Cell> lit)
{
    constexpr double smallestNumberedCell = 6;
    const double cellSize = view.rectOf({}).width() / frame.scale;
    const QRect shown = view.bounds(frame.layout) & frame.area;
    if (cellSize < smallestNumberedCell || shown.isEmpty() || frame.layout.kind().curved) {
        return;
    }
    const QFont font = rulerFont(widget);
    const QFontMetricsF metrics(font);
    const QRectF edge(QPointF(shown.topLeft()) / frame.scale, QSizeF(shown.size()) / frame.scale);
    const QRect cells = view.cellsIn(shown, frame.layout);
    const auto centreOf = [&](Cell cell) { return view.floorOf(cell).center() / frame.scale; };
    const auto write = [&](const QRectF& box, Qt::Alignment align, int number, bool strong) {
        painter.setPen(strong ? widget.palette().color(QPalette::WindowText)
                              : quietColour(widget.palette()));
        painter.drawText(box, static_cast<int>(align) | Qt::TextDontClip, QString::number(number));
    };
    painter.setFont(font);

    const int across =
        numberStride(cellSize, metrics.horizontalAdvance(QString::number(cells.right())) + 6);
    for (int col = cells.left(); col <= cells.right(); ++col) {
        const double x = centreOf({0, col}).x();
        if (col % across == 0 && x >= edge.left() && x <= edge.right()) {
            write({x, edge.top() - rulerGap + 2, 0, 0}, Qt::AlignHCenter | Qt::AlignBottom, col,
                  lit && lit->col == col);
        }
    }
    const int down = numberStride(cellSize, metrics.height());
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const double y = (centreOf({row, 0}).y() + centreOf({row, 1}).y()) / 2; // Triangles zigzag.
        if (row % down == 0 && y >= edge.top() && y <= edge.bottom()) {
            write({edge.left() - rulerGap, y, 0, 0}, Qt::AlignRight | Qt::AlignVCenter, row,
                  lit && lit->row == row);
        }
    }
}

} // namespace clew::ui
