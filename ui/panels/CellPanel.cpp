#include "ui/panels/CellPanel.h"

#include "ui/Strings.h"
#include "ui/theme/Labels.h"

#include <QCheckBox>
#include <QListWidget>
#include <QVBoxLayout>

namespace clew::ui {
namespace {

/// Describes a mark with its label from the run's legend.
QString markedAs(Mark mark, const Narration& narration)
{
    const auto entry = std::ranges::find(narration.legend, mark, &LegendEntry::mark);
    return entry == narration.legend.end() ? CellPanel::tr("marked")
                                           : CellPanel::tr("marked “%1”").arg(qstr(entry->label));
}

QString inWords(const CellChange& change, const Narration& narration)
{
    const Structure structure = narration.structure;
    const bool stack = structure == Structure::Stack || structure == Structure::Chambers;
    const bool queue = structure == Structure::Queue || structure == Structure::TwoQueues;
    const auto verb = [&](const char* forStack, const char* forQueue, const char* forOthers) {
        return CellPanel::tr(stack ? forStack : (queue ? forQueue : forOthers));
    };
    const QString other = change.other ? qstr(*change.other) : QString();
    const QString from = change.other ? CellPanel::tr(" from %1").arg(other) : QString();
    const bool calls = !narration.callName.empty();
    switch (change.kind) {
    case CellChange::Kind::Pushed:
        return (calls ? CellPanel::tr("called") : verb("pushed", "enqueued", "added")) + from;
    case CellChange::Kind::Popped:
        return calls ? CellPanel::tr("returned") : verb("popped", "dequeued", "taken out");
    case CellChange::Kind::Visited:
        return CellPanel::tr("visited");
    case CellChange::Kind::WallChanged:
        return CellPanel::tr("wall to %1 changed").arg(other);
    case CellChange::Kind::Muddied:
        return CellPanel::tr("turned to mud");
    case CellChange::Kind::Marked:
        return markedAs(change.mark, narration);
    }
    return {};
}

} // namespace

CellPanel::CellPanel(Inspection& inspection)
    : m_inspection(inspection), m_story(new QListWidget), m_nothing(new QuietLabel),
      m_pause(new QCheckBox(tr("Pause at this cell")))
{
    m_story->setObjectName("story");
    m_story->setAccessibleName(tr("What happens to this cell"));
    m_story->setToolTip(tr("Click a line to go to that step"));
    m_story->setFocusPolicy(Qt::TabFocus);
    m_story->setWordWrap(true);
    m_story->setMinimumHeight(4 * fontMetrics().height());
    m_story->viewport()->setCursor(Qt::PointingHandCursor);
    m_nothing->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_nothing->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_pause->setObjectName("pauseAtCell");
    m_pause->setToolTip(tr("Pause whenever a step touches this cell (F9)"));
    m_pause->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 8);
    layout->addWidget(m_story, 1);
    layout->addWidget(m_nothing, 1);
    layout->addWidget(m_pause);

    Playback& playback = inspection.playback();
    const auto jump = [&playback](const QModelIndex& index) {
        playback.seek(index.data(Qt::UserRole).toLongLong());
    };
    connect(m_story, &QListWidget::clicked, this, jump);
    connect(m_story, &QListWidget::activated, this, jump);
    connect(m_pause, &QCheckBox::clicked, this,
            [&] { playback.toggleBreakpoint(*inspection.selected()); });
    for (const auto signal : {&Inspection::selectionChanged, &Inspection::trackChanged}) {
        connect(&inspection, signal, this, [this] {
            m_story->clear();
            readStory();
        });
    }
    connect(&inspection, &Inspection::stepChanged, this, &CellPanel::refresh);
    connect(&playback, &Playback::breakpointsChanged, this, &CellPanel::refresh);
    readStory();
}

void CellPanel::showEvent(QShowEvent* /*event*/)
{
    readStory();
}

void CellPanel::readStory()
{
    const Timeline& timeline = m_inspection.track().timeline();
    const auto cell = m_inspection.selected();
    m_stepsRead = {timeline.firstStep(), timeline.lastStep()};
    m_sinceRead.start();
    m_job.cancel();
    setWindowTitle(cell ? tr("Cell %1").arg(qstr(*cell)) : tr("Cell"));
    if (cell && isVisible()) {
        m_job.start(
            {}, [story = CellStory(timeline, *cell)](const Progress&) { return story.tell(); },
            [this](const std::vector<CellChange>& story) { showStory(story); });
    }
    refresh();
}

void CellPanel::showStory(const std::vector<CellChange>& story)
{
    m_story->clear();
    for (const CellChange& change : story) {
        const Track& track = m_inspection.track();
        QString words = inWords(change, track.narration());
        if (change.kind == CellChange::Kind::Pushed && !track.narration().keyTitle.empty()) {
            words += tr("\n%1: %2")
                         .arg(qstr(track.narration().keyTitle),
                              qstr(keyText(track.narration(), track.scene().maze(),
                                           *m_inspection.selected(), change.key)));
        }
        auto* item =
            new QListWidgetItem(tr("Step %1: %2").arg(numberText(change.step), words), m_story);
        item->setData(Qt::UserRole, static_cast<qlonglong>(change.step));
    }
    refresh();
}

void CellPanel::refresh()
{
    const Track& track = m_inspection.track();
    const auto cell = m_inspection.selected();
    constexpr int rereadMilliseconds = 1000;
    if (m_stepsRead != std::pair(track.timeline().firstStep(), track.timeline().lastStep()) &&
        (track.isComplete() || m_sinceRead.elapsed() > rereadMilliseconds)) {
        readStory();
        return;
    }
    m_pause->setEnabled(cell.has_value());
    m_pause->setChecked(
        cell && m_inspection.playback().breakpointsFor(track.narration()).cells.contains(*cell));
    m_story->setVisible(m_story->count() > 0);
    m_nothing->setVisible(m_story->count() == 0);
    for (int row = 0; row < m_story->count(); ++row) {
        QListWidgetItem* item = m_story->item(row);
        item->setSelected(item->data(Qt::UserRole).toLongLong() == track.timeline().step());
    }
    if (!cell) {
        m_nothing->setText(tr("Click a cell to see what happens to it."));
    } else if (track.timeline().lastStep() == 0) {
        m_nothing->setText(tr("Solve the maze to see what happens to this cell."));
    } else if (m_job.isBusy()) {
        m_nothing->setText(tr("Looking…"));
    } else {
        m_nothing->setText(track.isComplete() && track.timeline().firstStep() == 0
                               ? tr("This run never reaches it.")
                               : tr("Nothing happens to it in the recorded steps."));
    }
}

} // namespace clew::ui
