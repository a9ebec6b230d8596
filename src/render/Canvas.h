#pragma once

#include "render/Viewport.h"

#include <QImage>
#include <QPainterPath>

#include <map>

class QPainter;

namespace clew {

/// A straight line, or the shorter arc around the centre `pole`, in pixels.
struct Curve {
    QPointF from;
    QPointF to;
    std::optional<QPointF> pole;
};

/// The line between two of the layout's points. On a round grid it may be an arc.
Curve curveOf(const Viewport& view, Point from, Point to);
/// A cell's sides, clockwise. A `scale` below 1 shrinks the outline towards its centre.
PerSide<Curve> outlineOf(const Viewport& view, Cell cell, double scale = 1);
QPainterPath pathOf(std::span<const Curve> curves);

/// A surface for painting cells that are not squares, one layer at a time.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void fill(const PerSide<Curve>& outline, QRgb colour) = 0;
    /// With round ends.
    virtual void stroke(const Curve& curve, double width, QRgb colour) = 0;
    virtual void endLayer() {}
};

/// For SVG and PDF. The shapes of one colour become one path, which keeps the file small and leaves
/// no seams between neighbours.
class VectorCanvas : public Canvas {
public:
    explicit VectorCanvas(QPainter& painter) : m_painter(painter) {}

    void fill(const PerSide<Curve>& outline, QRgb colour) override
    {
        add(pathOf(outline), colour, 0);
    }
    void stroke(const Curve& curve, double width, QRgb colour) override
    {
        add(pathOf({&curve, 1}), colour, width);
    }
    void endLayer() override;

private:
    void add(const QPainterPath& part, QRgb colour, double width);

    QPainter& m_painter;
    std::map<std::pair<QRgb, double>, QPainterPath> m_paths; ///< By colour and width.
};

/// Writes pixels directly, because QPainter is too slow for many small antialiased shapes.
class PixelCanvas : public Canvas {
public:
    /// The image shows the part of the picture that begins at `corner`.
    PixelCanvas(QImage& image, QPoint corner);

    /// Sets the pixels whose centres are inside, so that neighbours neither overlap nor leave gaps.
    void fill(const PerSide<Curve>& outline, QRgb colour) override;
    void stroke(const Curve& curve, double width, QRgb colour) override;

private:
    /// Adds the points of a curve after its first, close enough to be joined by straight lines.
    void addPoints(const Curve& curve);
    void strokeLine(QPointF from, QPointF to, double width, QRgb colour);

    QRgb* m_pixels;
    QRect m_area;
    std::vector<QPointF> m_points;
    std::vector<int> m_crossings;
};

} // namespace clew
