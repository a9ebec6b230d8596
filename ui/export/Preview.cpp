#include "ui/export/Preview.h"

#include <QCoreApplication>
#include <QPainter>

namespace clew::ui {
namespace {

/// The last picture stays for this long, so that a quick change does not flicker.
constexpr int delayMilliseconds = 300;

} // namespace

Preview::Preview(QWidget* parent) : QFrame(parent)
{
    setAccessibleName(QCoreApplication::translate("Exporting", "Preview"));
    setFrameShape(QFrame::StyledPanel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_pending.setSingleShot(true);
    m_pending.setInterval(25);
    connect(&m_pending, &QTimer::timeout, this, &Preview::begin);
    connect(&m_job, &JobSlot::failed, this,
            [this](const QString& message) { showResult({}, message); });
    connect(&m_job, &JobSlot::changed, this, [this] {
        if (m_job.isBusy() && m_sinceRequest.hasExpired(delayMilliseconds)) {
            showResult({}, QCoreApplication::translate("Exporting", "Drawing the preview… %1%")
                               .arg(static_cast<int>(m_job.share() * 100)));
        }
    });
}

void Preview::request(Painting painting)
{
    m_painting = std::move(painting);
    restart();
}

QRect Preview::room() const
{
    return contentsRect().adjusted(10, 10, -10, -10);
}

void Preview::restart()
{
    m_job.cancel();
    m_sinceRequest.start();
    m_pending.start();
}

void Preview::begin()
{
    if (!m_painting || !isVisible()) {
        showResult({}, {});
        return;
    }
    m_job.start(
        {},
        [painting = m_painting, size = room().size() * devicePixelRatio()](
            const Progress& progress) { return painting(size, progress); },
        [this](QImage image) { showResult(std::move(image), {}); });
}

void Preview::showResult(QImage image, const QString& message)
{
    m_image = std::move(image);
    m_image.setDevicePixelRatio(devicePixelRatio());
    m_message = message;
    update();
}

void Preview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Darker than the dialog, so that the edge of white paper can be seen.
    painter.fillRect(rect(), palette().color(QPalette::Window).darker(118));
    drawFrame(&painter);
    if (m_image.isNull()) {
        painter.drawText(room(), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    const QSize spare = room().size() - m_image.deviceIndependentSize().toSize();
    painter.drawImage(room().topLeft() + QPoint(spare.width() / 2, spare.height() / 2), m_image);
}

void Preview::resizeEvent(QResizeEvent* /*event*/)
{
    restart();
}

void Preview::showEvent(QShowEvent* /*event*/)
{
    restart();
}

/// Stops the painting, which leaves the time and the memory to the export.
void Preview::hideEvent(QHideEvent* /*event*/)
{
    restart();
}

} // namespace clew::ui
