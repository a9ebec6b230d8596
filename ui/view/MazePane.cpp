#include "ui/view/MazePane.h"

#include "ui/Strings.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"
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
    QFont bold = boldFont();
    bold.setUnderline(inspected);
    m_title->setFont(bold);
    bold.setBold(!race && m_grid->track().isAtEnd() && playback.lastStep() > 0);
    bold.setUnderline(false);
    m_result->setFont(bold);
    // In a race each pane is half as wide, so the result takes two lines.
    const Summary summary = result();
    m_result->setText(qstr(race ? summary.outcome + '\n' + summary.detail : summary.joined()));
    m_legend->describe(m_grid->track());
}

Summary MazePane::result() const
{
    const Track& track = m_grid->track();
    const Maze& maze = track.scene().maze();
    const Workbench::Showing showing = m_inspection.bench().showing();
    if (showing == Workbench::Showing::Maze) {
        const QString state = maze.hasEndpoints() ? tr("%1 maze, ready to solve")
                                                  : tr("%1 maze, which needs a start and a goal");
        return {state
                    .arg(maze.layout().kind().takesShapes()
                             ? qstr(maze.size())
                             : tr("%1-ring").arg(numberText(maze.rows())))
                    .toStdString()};
    }
    if (track.isAtEnd()) {
        return track.summary();
    }
    const std::string count =
        grouped(track.scene().counts().visited) + " of " + counted(maze.floorCells(), "cell");
    return showing == Workbench::Showing::Carving ? Summary{"Carving", "reached " + count}
                                                  : Summary{"Searching", "visited " + count};
}

} // namespace clew::ui
