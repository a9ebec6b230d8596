#include "ui/view/MazePane.h"

#include "ui/Strings.h"
#include "ui/theme/Labels.h"
#include "ui/view/Legend.h"

#include <QVBoxLayout>

namespace clew::ui {

MazePane::MazePane(Inspection& inspection, Camera& camera, int trackIndex)
    : m_inspection(inspection), m_title(new LineLabel), m_result(new LineLabel),
      m_grid(new MazeGridWidget(inspection, camera, trackIndex)), m_legend(new Legend)
{
    m_result->setObjectName(trackIndex == 0 ? "result" : "rivalResult");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 4);
    layout->setSpacing(0);
    layout->addWidget(m_title);
    layout->addWidget(m_result);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_legend);

    connect(&inspection, &Inspection::stepChanged, this, &MazePane::refresh);
    connect(&inspection.bench(), &Workbench::showingChanged, this, &MazePane::refresh);
    refresh();
}

void MazePane::refresh()
{
    const Playback& playback = m_inspection.playback();
    if (playback.isPreparing()) {
        return;
    }
    const bool race = playback.trackCount() > 1;
    const bool inspected = m_inspection.trackIndex() == m_grid->trackIndex();
    m_title->setVisible(race);
    m_title->setText(qstr(m_grid->track().narration().title));
    QFont bold;
    bold.setBold(true);
    bold.setUnderline(inspected);
    m_title->setFont(bold);
    bold.setBold(!race && m_grid->track().isAtEnd() && playback.lastStep() > 0);
    bold.setUnderline(false);
    m_result->setFont(bold);
    // Half the width has room for only half the line.
    const QString line = resultLine();
    m_result->setText(race ? line.section("; ", 0, 0) + '\n' + line.section("; ", 1) : line);
    m_legend->describe(m_grid->track());
}

QString MazePane::resultLine() const
{
    const Track& track = m_grid->track();
    const Maze& maze = track.scene().maze();
    const QString count =
        tr("%1 of %2")
            .arg(figures(track.scene().counts().visited), qstr(counted(maze.floorCells(), "cell")));
    switch (m_inspection.bench().showing()) {
    case Workbench::Showing::Maze:
        return (maze.hasEndpoints() ? tr("%1 maze, ready to solve")
                                    : tr("%1 maze, which needs a start and a goal"))
            .arg(qstr(maze.size()));
    case Workbench::Showing::Carving:
        return track.isAtEnd() ? qstr(track.summary()) : tr("Carving; reached %1").arg(count);
    case Workbench::Showing::Search:
        return track.isAtEnd() ? qstr(track.summary()) : tr("Searching; visited %1").arg(count);
    }
    return {};
}

} // namespace clew::ui
