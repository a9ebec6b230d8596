#include "ui/view/Stage.h"

#include "ui/view/BusyBar.h"
#include "ui/view/Caption.h"
#include "ui/view/EditBar.h"
#include "ui/view/Legend.h"

#include <QHBoxLayout>

namespace clew::ui {

Stage::Stage(Inspection& inspection)
    : m_inspection(inspection), m_caption(new Caption),
      m_panes{new MazePane(inspection, m_camera, 0), new MazePane(inspection, m_camera, 1)},
      m_editBar(new EditBar(inspection.bench().editor(), this))
{
    Workbench& bench = inspection.bench();
    auto* panes = new QHBoxLayout;
    panes->addWidget(m_panes[0], 1);
    panes->addWidget(m_panes[1], 1);
    m_panes[0]->legend().pairWith(&m_panes[1]->legend());
    m_panes[1]->legend().pairWith(&m_panes[0]->legend());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addLayout(panes, 1);
    m_editBar->raise();
    new BusyBar(bench, this);

    connect(&bench.editor(), &Editor::changed, this, [this, &bench] {
        for (const MazePane* pane : m_panes) {
            pane->legend().setVisible(!bench.editor().isOn());
        }
    });
    connect(&bench.playback(), &Playback::runChanged, this, &Stage::onRunChanged);
    onRunChanged();
}

void Stage::addStrip(QWidget* strip)
{
    qobject_cast<QBoxLayout*>(layout())->insertWidget(0, strip);
}

/// The edit bar covers the legend, so that the maze does not move when the bar appears.
void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    const int barHeight = m_editBar->sizeHint().height();
    m_editBar->setGeometry(0, height() - barHeight, width(), barHeight);
}

void Stage::onRunChanged()
{
    const Playback& playback = m_inspection.playback();
    m_panes[1]->setVisible(playback.trackCount() > 1);
    m_panes[0]->legend().updateGeometry();
    if (const Layout& shown = playback.track(0).scene().maze().layout();
        std::exchange(m_layout, shown) != shown) {
        m_camera.fit();
    }
}

void Stage::followIfTiny()
{
    constexpr double smallestToClick = 8;
    // Before the window is shown, its layout is not final.
    if (isVisible() && grid().viewport().cellSize() < smallestToClick * devicePixelRatioF()) {
        setFollowing(true);
    }
}

void Stage::setFollowing(bool following)
{
    constexpr double readableCell = 20;
    const double factor = readableCell * devicePixelRatioF() / grid().viewport().cellSize();
    m_camera.setFollowing(following);
    if (following) {
        grid().zoomBy(std::max(factor, 1.0));
    }
}

} // namespace clew::ui
