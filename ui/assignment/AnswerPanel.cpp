#include "ui/assignment/AnswerPanel.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/CheckAssignment.h"
#include "check/assignment/MazeFile.h"
#include "formats/write/Output.h"
#include "render/Colours.h"
#include "render/Render.h"
#include "trace/Timeline.h"
#include "ui/Strings.h"
#include "ui/lab/LabSession.h"
#include "ui/panels/Controls.h"
#include "ui/saving/SaveDialog.h"
#include "ui/theme/Labels.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>

namespace clew::ui {

/// A maze with one route on it, under a title.
class RoutePicture : public QWidget {
public:
    void showRoute(const QString& title, const std::shared_ptr<const Maze>& maze,
                   std::vector<Cell> route, const Failure* failure)
    {
        if (!route.empty() && route.front() != maze->start()) { // A drawn route omits the start.
            route.insert(route.begin(), maze->start());
        }
        StudentRun run;
        run.work = StudentRun::Work::Showing;
        run.answer = std::move(route);
        if (failure != nullptr) {
            run.failure = {.fault = Fault::Gap, .cell = failure->cell};
        }
        m_timeline.emplace(recordAll(studentPlan(maze, std::move(run))));
        m_timeline->seek(m_timeline->lastStep());
        m_size = maze->size();
        setAccessibleName(title);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_timeline) {
            return;
        }
        const int titleHeight = fontMetrics().height() + 8;
        const qreal ratio = devicePixelRatioF();
        QImage image(QSize(width(), std::max(height() - titleHeight, 1)) * ratio,
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        const Viewport view = Viewport::fitting(m_size, image.rect() - QMargins(4, 4, 4, 4));
        const QRect paper = (view.bounds(m_size) + QMargins(4, 4, 4, 4)) & image.rect();
        QPainter onImage(&image);
        onImage.fillRect(paper, Colours::of().paper());
        paintScene(onImage, m_timeline->scene(), view, paper, {.medium = Medium::Screen});
        onImage.end();
        image.setDevicePixelRatio(ratio);
        QPainter painter(this);
        painter.drawText(0, 0, width(), titleHeight, Qt::AlignCenter, accessibleName());
        painter.drawImage(QPointF(0, titleHeight - paper.top() / ratio), image);
    }

private:
    std::optional<Timeline> m_timeline;
    Size m_size;
};

AnswerPanel::AnswerPanel(LabSession& session)
    : m_session(session), m_given(new RoutePicture), m_right(new RoutePicture),
      m_plays(plainLabel()), m_frontiers(new QComboBox)
{
    setObjectName("answerPanel");
    m_given->setObjectName("givenRoute");
    m_right->setObjectName("rightRoute");
    auto* side = new QVBoxLayout;
    QPushButton* save = addButton(*side, "saveCourseMaze", tr("Save This Maze…"));
    save->setToolTip(tr("In your course's format, with the command that runs your program on it"));
    connect(save, &QPushButton::clicked, this, &AnswerPanel::saveMaze);
    m_plays->setObjectName("frontierLabel");
    m_frontiers->setObjectName("frontierChoice");
    m_frontiers->setAccessibleName(tr("The stack or queue that is shown"));
    m_frontiers->setToolTip(tr("Clew chose the stack or queue that fits the maze best. You can "
                               "pick another. Your mark stays the same."));
    m_frontiers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_frontiers, &QComboBox::activated, &session, &LabSession::showFrontier);
    side->addStretch();
    side->addWidget(m_plays);
    side->addWidget(m_frontiers);
    side->setSpacing(2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 0, 4);
    row->addWidget(m_given, 1);
    row->addWidget(m_right, 1);
    row->addLayout(side, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&session, &LabSession::changed, this, &AnswerPanel::refresh);
    hide();
}

void AnswerPanel::refresh()
{
    const StudentRun* run = m_session.isOpen() ? m_session.run() : nullptr;
    const bool hasAnswer = run != nullptr && run->maze && run->maze->hasEndpoints() &&
                           m_session.assignment() != nullptr && !m_session.assignment()->lab;
    setVisible(hasAnswer);
    if (!hasAnswer) {
        return;
    }
    const std::vector<Cell> right = shortestRouteIn(*run->maze);
    m_given->showRoute(tr("Your route"), run->maze, run->answer, m_session.failure());
    m_given->setVisible(!run->answer.empty());
    m_right->showRoute(right.empty() ? tr("There is no route") : tr("A right route"), run->maze,
                       right, nullptr);

    const bool isWatched = run->watched && run->lines;
    m_frontiers->clear();
    if (isWatched) {
        for (const std::string& title : run->watched->frontiers) {
            m_frontiers->addItem(qstr(title).remove('`'));
        }
        m_frontiers->setCurrentIndex(static_cast<int>(run->watched->chosen));
    }
    m_frontiers->setVisible(m_frontiers->count() > 0);
    m_plays->setVisible(isWatched);
    m_plays->setText(m_frontiers->count() > 0
                         ? tr("Shown on the maze:")
                         : tr("No search was found, but you can step through the lines."));
}

void AnswerPanel::saveMaze()
{
    // Copies, since a saved source file may start another check while the dialog is open.
    const Assignment assignment = *m_session.assignment();
    const Maze maze = *m_session.run()->maze;
    const QString suffix = QFileInfo(qstr(assignment.maze.file)).suffix();
    const auto target =
        askWhereToSave(this, tr("Save This Maze"), "small-maze",
                       {{tr("Your course's maze"), {'.' + (suffix.isEmpty() ? "txt" : suffix)}}});
    if (!target) {
        return;
    }
    const std::string path = target->path.toStdString();
    try {
        saveFile(path, [&](FileOutput& file) { file.write(mazeFileText(assignment.maze, maze)); });
    } catch (const std::exception& error) {
        showProblem(this, sentenceOf(error));
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Information, tr("The Maze Is Saved"),
                                qstr(howToRun(assignment, maze, path)), QMessageBox::Ok, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->open();
}

} // namespace clew::ui
