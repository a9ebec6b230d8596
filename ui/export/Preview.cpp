#include "ui/export/Preview.h"

#include <QCoreApplication>
#include <QPainter>

namespace clew::ui {
namespace {

/// The last picture stays for this many polls, so that a quick change does not flicker.
constexpr int patientPolls = 12;

} // namespace

Preview::Preview(QWidget* parent) : QFrame(parent)
{
    setAccessibleName(QCoreApplication::translate("Exporting", "Preview"));
    setFrameShape(QFrame::StyledPanel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_timer.setInterval(25);
    connect(&m_timer, &QTimer::timeout, this, &Preview::poll);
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
    m_outdated = true;
    m_polls = 0;
    m_timer.start();
    if (m_job) {
        m_job->cancel();
    }
}

void Preview::poll()
{
    if (m_job && !m_job->hasEnded()) {
        if (++m_polls > patientPolls) {
            m_image = {};
            m_message = QCoreApplication::translate("Exporting", "Drawing the preview… %1%")
                            .arg(m_outdated ? 0 : static_cast<int>(m_job->share() * 100));
            update();
        }
        return;
    }
    if (m_outdated && m_painting && isVisible()) {
        m_outdated = false;
        m_job.emplace([this, painting = m_painting, size = room().size() * devicePixelRatio()](
                          const Progress& progress) { m_painted = painting(size, progress); });
        return;
    }
    m_message = m_outdated ? QString() : m_job->takeEnding().message;
    m_image = m_outdated || !m_message.isEmpty() ? QImage() : m_painted;
    m_image.setDevicePixelRatio(devicePixelRatio());
    m_job.reset();
    m_timer.stop();
    update();
}

void Preview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Dimmer than the dialog when that is light, so that white paper has an edge.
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

/// The export that follows has better uses for the time and the memory.
void Preview::hideEvent(QHideEvent* /*event*/)
{
    restart();
}

} // namespace clew::ui
