#include "formats/picture/ShapeDevice.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace clew {

class ShapeDevice::Engine : public QPaintEngine {
public:
    explicit Engine(Listener listener) : QPaintEngine(AllFeatures), m_listener(std::move(listener))
    {
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override
    {
    }

    void drawPath(const QPainterPath& path) override
    {
        guarded([&] { m_listener.shape(shapeOf(path, painter()->brush(), painter()->pen())); });
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        guarded([&] {
            QPainterPath path;
            path.addPolygon(QList<QPointF>(points, points + count));
            path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
            if (mode != PolylineMode) {
                path.closeSubpath();
            }
            m_listener.shape(shapeOf(path, mode == PolylineMode ? QBrush() : painter()->brush(),
                                     painter()->pen()));
        });
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        guarded([&] {
            if (m_listener.text) {
                QPainterPath outline;
                outline.setFillRule(Qt::WindingFill);
                outline.addText(baseline, item.font(), item.text());
                m_listener.text(item, painter()->combinedTransform().map(baseline),
                                shapeOf(outline, painter()->pen().brush(), Qt::NoPen));
            }
        });
    }

    void rethrow() const
    {
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }

private:
    template <typename Work>
    void guarded(const Work& work) noexcept
    {
        try {
            if (!m_failure) {
                work();
            }
        } catch (...) {
            m_failure = std::current_exception();
        }
    }

    /// For a gradient, this is its first colour.
    QColor colourOf(const QBrush& brush) const
    {
        if (brush.style() == Qt::NoBrush) {
            return {};
        }
        QColor colour =
            brush.gradient() != nullptr ? brush.gradient()->stops().value(0).second : brush.color();
        colour.setAlphaF(colour.alphaF() * static_cast<float>(painter()->opacity()));
        return colour.alpha() > 0 ? colour : QColor();
    }

    PaintedShape shapeOf(const QPainterPath& path, const QBrush& brush, QPen pen) const
    {
        const QTransform transform = painter()->combinedTransform();
        if (const QColor colour = colourOf(pen.brush()); !colour.isValid()) {
            pen = Qt::NoPen;
        } else if (colour != pen.color() || !transform.isIdentity()) {
            pen.setColor(colour);
            pen.setWidthF(pen.widthF() *
                          (pen.isCosmetic() ? 1 : std::sqrt(std::abs(transform.determinant()))));
        }
        return {transform.map(path), colourOf(brush), pen};
    }

    Listener m_listener;
    std::exception_ptr m_failure;
};

ShapeDevice::ShapeDevice(QSize size, Listener listener)
    : m_size(size), m_engine(std::make_unique<Engine>(std::move(listener)))
{
}

ShapeDevice::~ShapeDevice() = default;

QPaintEngine* ShapeDevice::paintEngine() const
{
    return m_engine.get();
}

void ShapeDevice::rethrow() const
{
    m_engine->rethrow();
}

int ShapeDevice::metric(PaintDeviceMetric which) const
{
    constexpr int unitsPerInch = 96;
    switch (which) {
    case PdmWidth:
        return m_size.width();
    case PdmHeight:
        return m_size.height();
    case PdmDepth:
        return 32;
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return unitsPerInch;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return 0;
    }
}

} // namespace clew
