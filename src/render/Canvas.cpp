#include "render/Canvas.h"

#include "render/ShapeBatch.h"

#include <QPainter>

#include <cmath>

namespace clew {
namespace {

double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

/// The first pixel whose centre lies at or past this coordinate.
int pixelFrom(double coordinate)
{
    // The tiny extra allows for rounding: two cells may compute a shared edge slightly differently.
    return static_cast<int>(std::ceil(coordinate - 0.500001));
}

/// As blend(), with `share` out of 256 and all the channels at once.
QRgb mixed(QRgb under, QRgb over, unsigned share)
{
    const auto channels = [&](QRgb mask) {
        return ((under & mask) * (256 - share) + (over & mask) * share) >> 8U & mask;
    };
    return 0xFF000000 | channels(0xFF00FF) | channels(0x00FF00);
}

} // namespace

Curve curveOf(const Viewport& view, Point from, Point to)
{
    const auto pole = view.layout().poleOf(from, to);
    return {view.pixelOf(from), view.pixelOf(to),
            pole ? std::optional(view.pixelOf(*pole)) : std::nullopt};
}

PerSide<Curve> outlineOf(const Viewport& view, Cell cell, double scale)
{
    const PerSide<Point> corners = view.layout().cornersOf(cell);
    const QPointF shift =
        scale == 1 ? QPointF() : view.pixelOf(view.layout().centreOf(cell)) * (1 - scale);
    PerSide<Curve> outline;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Curve curve =
            curveOf(view, corners[side], corners[side + 1 < corners.size() ? side + 1 : 0]);
        outline.add({curve.from * scale + shift, curve.to * scale + shift,
                     curve.pole ? std::optional(*curve.pole * scale + shift) : std::nullopt});
    }
    return outline;
}

QPainterPath pathOf(std::span<const Curve> curves)
{
    QPainterPath path(curves[0].from);
    for (const Curve& curve : curves) {
        if (!curve.pole) {
            path.lineTo(curve.to);
            continue;
        }
        // The cubic that drawing programs use for an arc: its handles are 4/3 tan(angle / 4) long.
        const QPointF from = curve.from - *curve.pole;
        const QPointF to = curve.to - *curve.pole;
        const double angle =
            std::atan2(from.x() * to.y() - from.y() * to.x(), QPointF::dotProduct(from, to));
        const double handle = 4 * std::tan(angle / 4) / 3;
        path.cubicTo(curve.from + handle * QPointF(-from.y(), from.x()),
                     curve.to - handle * QPointF(-to.y(), to.x()), curve.to);
    }
    return path;
}

void VectorCanvas::add(const QPainterPath& part, QRgb colour, double width)
{
    QPainterPath& path = m_paths[{colour, width}];
    path.setFillRule(Qt::WindingFill);
    path.addPath(part);
    if (path.elementCount() > longestPath) {
        endLayer();
    }
}

void VectorCanvas::endLayer()
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [style, path] : std::exchange(m_paths, {})) {
        const QColor colour(style.first);
        const bool filled = style.second == 0;
        m_painter.setPen(
            filled ? QPen(Qt::NoPen)
                   : QPen(colour, style.second, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(filled ? QBrush(colour) : QBrush());
        m_painter.drawPath(path);
    }
}

PixelCanvas::PixelCanvas(QImage& image, QPoint corner)
    : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_area(corner, image.size())
{
}

void PixelCanvas::addPoints(const Curve& curve)
{
    if (curve.pole) {
        constexpr double mostError = 0.1; // In pixels.
        const double radius = lengthOf(curve.from - *curve.pole);
        const QPointF chord = curve.to - curve.from;
        const int parts = 1 + static_cast<int>(lengthOf(chord) / std::sqrt(8 * radius * mostError));
        for (int part = 1; part < parts; ++part) {
            const QPointF out = curve.from + chord * part / parts - *curve.pole;
            m_points.push_back(*curve.pole + out * radius / lengthOf(out));
        }
    }
    m_points.push_back(curve.to);
}

void PixelCanvas::fill(const PerSide<Curve>& outline, QRgb colour)
{
    m_points.assign(1, outline[0].from);
    for (const Curve& curve : outline) {
        addPoints(curve);
    }
    const auto [top, bottom] = std::ranges::minmax(m_points, {}, &QPointF::y);
    const int end = std::min(pixelFrom(bottom.y()), m_area.bottom() + 1);
    for (int y = std::max(pixelFrom(top.y()), m_area.top()); y < end; ++y) {
        const double middle = y + 0.500001;
        m_crossings.clear();
        for (std::size_t place = 1; place < m_points.size(); ++place) {
            const QPointF a = m_points[place - 1];
            const QPointF b = m_points[place];
            if ((a.y() <= middle) != (b.y() <= middle)) {
                const double x = a.x() + (middle - a.y()) * (b.x() - a.x()) / (b.y() - a.y());
                m_crossings.push_back(std::clamp(pixelFrom(x) - m_area.left(), 0, m_area.width()));
            }
        }
        std::ranges::sort(m_crossings);
        QRgb* line = m_pixels + std::ptrdiff_t{y - m_area.top()} * m_area.width();
        for (std::size_t place = 1; place < m_crossings.size(); place += 2) {
            std::fill(line + m_crossings[place - 1], line + m_crossings[place], colour);
        }
    }
}

void PixelCanvas::stroke(const Curve& curve, double width, QRgb colour)
{
    m_points.assign(1, curve.from);
    addPoints(curve);
    for (std::size_t place = 1; place < m_points.size(); ++place) {
        strokeLine(m_points[place - 1], m_points[place], width, colour);
    }
}

/// Antialiased: a pixel's coverage depends on how far its centre is inside the line's edge.
void PixelCanvas::strokeLine(QPointF from, QPointF to, double width, QRgb colour)
{
    const double reach = width / 2 + 0.5;
    const int left = std::max(pixelFrom(std::min(from.x(), to.x()) - reach), m_area.left());
    const int right = std::min(pixelFrom(std::max(from.x(), to.x()) + reach), m_area.right() + 1);
    const int top = std::max(pixelFrom(std::min(from.y(), to.y()) - reach), m_area.top());
    const int bottom = std::min(pixelFrom(std::max(from.y(), to.y()) + reach), m_area.bottom() + 1);
    const QPointF along = to - from;
    const QPointF perPixel = along / std::max(QPointF::dotProduct(along, along), 1e-9);
    for (int y = top; y < bottom; ++y) {
        QRgb* line = m_pixels + std::ptrdiff_t{y - m_area.top()} * m_area.width();
        for (int x = left; x < right; ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - from;
            const QPointF aside =
                offset - along * std::clamp(QPointF::dotProduct(offset, perPixel), 0.0, 1.0);
            if (const double squared = QPointF::dotProduct(aside, aside); squared < reach * reach) {
                const double covered = std::min(reach - std::sqrt(squared), 1.0);
                QRgb& pixel = line[x - m_area.left()];
                pixel = mixed(pixel, colour, static_cast<unsigned>(256 * covered));
            }
        }
    }
}

} // namespace clew
