#pragma once

#include "render/Render.h"
#include "render/Symbols.h"

#include <QImage>

#include <map>

namespace clew {

/// The most points in one path. libxml2, used by many viewers, rejects files of very long paths.
inline constexpr int longestPath = 1000;

/// Paints many shapes of one layer. On a bitmap each is painted at once. In a vector drawing, those
/// of one colour become one path, which keeps the file small and leaves no seams between
/// neighbours.
class ShapeBatch {
public:
    ShapeBatch(QPainter& painter, Medium medium) : m_painter(painter), m_medium(medium) {}

    void fill(const QRectF& rect, QRgb colour);
    /// A horizontal or vertical line with square ends.
    void line(QPointF from, QPointF to, double width, QRgb colour);
    /// The batch keeps a pointer to `symbol`, which must outlive it.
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
