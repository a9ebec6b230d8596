#pragma once

#include "render/Render.h"
#include "render/Symbols.h"

#include <QImage>

#include <map>

namespace clew {

/// In points. libxml2, which many viewers use, gives up on a large file of very long paths.
inline constexpr int longestPath = 1000;

/// Paints many shapes of one layer. On pixels each is painted at once. In a drawing those of one
/// colour become one path, which keeps the file small and leaves no seams between neighbours.
class ShapeBatch {
public:
    ShapeBatch(QPainter& painter, Medium medium) : m_painter(painter), m_medium(medium) {}

    void fill(const QRectF& rect, QRgb colour);
    /// A level or upright line with square ends.
    void line(QPointF from, QPointF to, double width, QRgb colour);
    /// The symbol must stay where it is for as long as the batch does.
    void stamp(const Symbol& symbol, const QRectF& floor);

    /// Call it at the end of the layer.
    void flush();

private:
    QPainterPath& pathFor(QRgb colour, double stroke);

    QPainter& m_painter;
    Medium m_medium;
    std::map<std::pair<QRgb, double>, QPainterPath> m_paths; ///< By colour and stroke.
    std::map<const Symbol*, QImage> m_sprites;
};

} // namespace clew
