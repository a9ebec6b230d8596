#include "ui/panels/TimelineSlider.h"

#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace clew::ui {
namespace {

constexpr double knobRadius = 6;

} // namespace

TimelineSlider::TimelineSlider(Inspection& inspection)
    : m_inspection(inspection), m_playback(inspection.playback())
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to any step. The plot is the size of the stack or queue."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int value) { m_playback.seek(m_playback.firstStep() + value); });
    connect(&inspection, &Inspection::stepChanged, this, &TimelineSlider::refresh);
    refresh();
}

void TimelineSlider::refresh()
{
    const QSignalBlocker quiet(this);
    const Step first = m_playback.firstStep();
    setRange(0, static_cast<int>(m_playback.lastStep() - first));
    setPageStep(std::max(1, maximum() / 10));
    setValue(static_cast<int>(m_playback.step() - first));
    update();
}

QRectF TimelineSlider::plotArea() const
{
    return QRectF(rect()).adjusted(knobRadius + 2, 2, -knobRadius - 2, -knobRadius - 2);
}

double TimelineSlider::xOf(Step step) const
{
    const auto last = static_cast<double>(std::max<Step>(m_playback.lastStep(), 1));
    return plotArea().left() + plotArea().width() * std::min(static_cast<double>(step) / last, 1.0);
}

QPolygonF TimelineSlider::plotOf(const Track& track, std::int64_t highest) const
{
    // A point for every two pixels is as good as one for every sample, and far quicker to fill.
    const QRectF area = plotArea();
    QPolygonF plot({area.bottomLeft()});
    Step step = 0;
    std::int64_t peak = 0;
    for (const std::int64_t size : track.profile().samples()) {
        step = std::min(step + track.profile().stepsPerSample(), track.timeline().lastStep());
        peak = std::max(peak, size);
        if (xOf(step) >= plot.back().x() + 2) {
            const double share = static_cast<double>(std::exchange(peak, 0)) / highest;
            plot.append({xOf(step), area.bottom() - area.height() * share});
        }
    }
    plot.append({plot.back().x(), area.bottom()});
    return plot;
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF area = plotArea();
    const double now = xOf(m_playback.step());
    std::int64_t highest = 1;
    for (int index = 0; index < m_playback.trackCount(); ++index) {
        for (const std::int64_t size : m_playback.track(index).profile().samples()) {
            highest = std::max(highest, size);
        }
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QPolygonF plot = plotOf(m_inspection.track(), highest);
    painter.setBrush(ruleColour(palette()));
    painter.drawPolygon(plot);
    painter.setClipRect(QRectF(0, 0, now, height()));
    painter.setBrush(tinted(palette(), pointerColour, 0.4));
    painter.drawPolygon(plot);
    painter.setClipping(false);
    if (m_playback.trackCount() > 1) {
        painter.setPen(quietColour(palette()));
        painter.drawPolyline(plotOf(m_playback.track(1 - m_inspection.trackIndex()), highest));
    }

    const bool usable = m_playback.lastStep() > 0;
    const double y = area.bottom();
    const QColor groove = usable ? quietColour(palette()) : ruleColour(palette());
    const double first = xOf(m_playback.firstStep());
    painter.setPen(QPen(groove, 2, Qt::DotLine));
    painter.drawLine(QLineF(area.left(), y, first, y));
    painter.setPen(QPen(groove, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(first, y, area.right(), y));
    const QColor knob = usable ? QColor(pointerColour) : groove;
    painter.setPen(QPen(knob, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(first, y, now, y));
    painter.setPen(hasFocus() ? QPen(palette().color(QPalette::WindowText), 2) : Qt::NoPen);
    painter.setBrush(knob);
    painter.drawEllipse(QPointF(now, y), knobRadius, knobRadius);
}

void TimelineSlider::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event)
{
    const double share = (event->position().x() - plotArea().left()) / plotArea().width();
    m_playback.seek(std::llround(std::clamp(share, 0.0, 1.0) * m_playback.lastStep()));
}

void TimelineSlider::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_End) {
        m_playback.seek(Playback::end); // It may lie past what has been recorded so far.
    } else {
        QAbstractSlider::keyPressEvent(event);
    }
}

} // namespace clew::ui
