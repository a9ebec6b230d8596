#pragma once

#include <QColor>
#include <QPaintDevice>
#include <QPainterPath>
#include <QPen>

#include <exception>
#include <functional>
#include <memory>

class QTextItem;

namespace clew {

/// Something that was painted, in the device's units and in plain colours.
struct PaintedShape {
    QPainterPath path;
    QColor fill; ///< Invalid if there is none.
    QPen pen;
};

/// A paint device that stores nothing, but passes each shape to a listener at once. Qt's own
/// devices for SVG and PDF hold a whole page in memory.
class ShapeDevice : public QPaintDevice {
public:
    struct Listener {
        std::function<void(const PaintedShape&)> shape;
        /// A line of text, as the outline of its letters. Without this, text is ignored.
        std::function<void(const QTextItem&, QPointF baseline, const PaintedShape& outline)> text;
    };

    ShapeDevice(QSize size, Listener listener);
    ~ShapeDevice() override;

    QPaintEngine* paintEngine() const override;
    /// Throws any exception from a listener, which must not pass through the QPainter.
    void rethrow() const;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Engine;

    QSize m_size;
    std::unique_ptr<Engine> m_engine;
};

} // namespace clew
