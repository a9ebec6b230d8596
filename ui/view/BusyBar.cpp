#include "ui/view/BusyBar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace clew::ui {

BusyBar::BusyBar(Workbench& bench, QWidget* parent)
    : QFrame(parent), m_bench(bench), m_title(new QLabel), m_progress(new QProgressBar)
{
    setObjectName("busy");
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(140, 10);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel");
    cancel->setToolTip(tr("Stop this (Esc)"));
    cancel->setFocusPolicy(Qt::NoFocus);
    connect(cancel, &QPushButton::clicked, &bench, &Workbench::cancel);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 8, 8);
    layout->setSpacing(12);
    layout->addWidget(m_title);
    layout->addWidget(m_progress);
    layout->addWidget(cancel);
    hide();

    constexpr int refreshMilliseconds = 100;
    m_timer.setInterval(refreshMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &BusyBar::refresh);
    connect(&bench.job(), &JobSlot::changed, this, &BusyBar::refresh);
    connect(&bench.playback(), &Playback::moved, this, &BusyBar::refresh);
}

void BusyBar::refresh()
{
    const Playback& playback = m_bench.playback();
    const bool working = m_bench.job().isBusy();
    const bool travelling = playback.motion() == Playback::Motion::Seeking;
    if (!working && !travelling && !playback.isPreparing()) {
        m_timer.stop();
        hide();
        return;
    }
    if (!m_timer.isActive()) {
        m_timer.start();
        m_busyFor.start();
    }
    constexpr int delayMilliseconds = 250; // Shorter work would only make the bar flash.
    if (m_busyFor.elapsed() < delayMilliseconds) {
        return;
    }
    constexpr int whole = 1000;
    const double share = working ? m_bench.job().share() : 0;
    m_progress->setMaximum(share > 0 ? whole : 0);
    m_progress->setValue(static_cast<int>(share * whole));
    const QString moving = playback.isAtEnd() ? tr("Going to the end") : tr("Going to that step");
    const QString title = playback.isPreparing() ? tr("Preparing the picture") : moving;
    m_title->setText((working ? m_bench.job().title() : title) + u'…');
    adjustSize();
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() * 3 / 4);
    show();
    raise();
}

} // namespace clew::ui
