#include "render/ShapeBatch.h"

#include <QPainter>

namespace clew {

QPainterPath& ShapeBatch::pathFor(QRgb colour, double stroke)
{
    QPainterPath& path = m_paths[{colour, stroke}];
    if (path.elementCount() > longestPath) {
        paintSymbol(m_painter, {std::exchange(path, {}), colour, stroke}, {});
    }
    path.setFillRule(Qt::WindingFill);
    return path;
}

void ShapeBatch::fill(const QRectF& rect, QRgb colour)
{
    if (m_medium == Medium::Vector) {
        pathFor(colour, 0).addRect(rect);
    } else {
        m_painter.fillRect(rect, QColor(colour));
    }
}

void ShapeBatch::line(QPointF from, QPointF to, double width, QRgb colour)
{
    if (m_medium == Medium::Vector) {
        QPainterPath& path = pathFor(colour, width);
        path.moveTo(from);
        path.lineTo(to);
    } else {
        const double half = width / 2;
        fill(QRectF(from, to).adjusted(-half, -half, half, half), colour);
    }
}

void ShapeBatch::stamp(const Symbol& symbol, const QRectF& floor)
{
    if (m_medium == Medium::Vector) {
        pathFor(symbol.colour, symbol.stroke).addPath(symbol.shape.translated(floor.topLeft()));
        return;
    }
    // Copying an image is many times faster than drawing the antialiased outline again.
    QImage& sprite = m_sprites[&symbol];
    if (sprite.isNull()) {
        sprite = QImage(floor.size().toSize(), QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        paintSymbol(painter, symbol, {});
    }
    m_painter.drawImage(floor.topLeft(), sprite);
}

void ShapeBatch::flush()
{
    for (const auto& [style, path] : std::exchange(m_paths, {})) {
        paintSymbol(m_painter, {path, style.first, style.second}, {});
    }
}

} // namespace clew
