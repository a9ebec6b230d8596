#include "ui/theme/Icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace clew::ui {
namespace {

QPixmap rendered(const QString& path, QSize size)
{
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(path).render(&painter);
    return pixmap;
}

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_path); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        if (m_last.size() != size || m_lastColour != colour) {
            m_last = rendered(m_path, size);
            m_lastColour = colour;
            QPainter painter(&m_last);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(m_last.rect(), colour);
        }
        return m_last;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize pixels = rect.size() * painter->device()->devicePixelRatioF();
        painter->drawPixmap(rect, pixmap(pixels, mode, state));
    }

private:
    QString m_path;
    QPixmap m_last;
    QColor m_lastColour;
};

} // namespace

QIcon icon(const char* name)
{
    return QIcon(new TintedIcon(QStringLiteral(":/icons/%1.svg").arg(name)));
}

QIcon programIcon()
{
    QIcon icon;
    for (const int side : {16, 32, 48, 64, 128, 256}) {
        icon.addPixmap(rendered(":/icons/clew.svg", {side, side}));
    }
    return icon;
}

void paintBreakpoint(QPainter& painter, const QRectF& box)
{
    constexpr QRgb violet = 0xFF8E44D8; // Not red, which means the exit.
    const double unit = box.width() / 12;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(violet));
    painter.drawEllipse(box);
    for (const double left : {3.5, 6.8}) {
        painter.fillRect(
            QRectF(box.left() + left * unit, box.top() + 3 * unit, 1.7 * unit, 6 * unit),
            Qt::white);
    }
    painter.restore();
}

} // namespace clew::ui
