#include "ui/lab/LabBar.h"

#include "check/verdict/Wording.h"

#include "ui/Strings.h"
#include "ui/lab/LabPlans.h"
#include "ui/lab/LabSession.h"
#include "ui/panels/Controls.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QUrl>

namespace clew::ui {
namespace {

QString partEntry(const JudgedPart& part)
{
    const QString name = qstr(capitalised(std::string(part.name)));
    switch (part.result) {
    case Result::Passed:
        return LabBar::tr("%1: passed").arg(name);
    case Result::Failed:
        return LabBar::tr("%1: failed").arg(name);
    case Result::Review:
        return LabBar::tr("%1: for review").arg(name);
    case Result::NotAttempted:
        break;
    }
    return LabBar::tr("%1: not attempted").arg(name);
}

QComboBox* addBox(QBoxLayout& row, const char* name, const QString& label, int letters)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->setMinimumWidth(box->fontMetrics().horizontalAdvance('0') * 10);
    row.addWidget(new QLabel(label));
    row.addWidget(box);
    row.addSpacing(8);
    return box;
}

} // namespace

LabBar::LabBar(LabSession& session, Workbench& bench, QWidget* parent)
    : QToolBar(parent), m_session(session), m_bench(bench), m_points(headingLabel()),
      m_race(new QCheckBox(tr("Race")))
{
    setObjectName("labBar");
    setMovable(false);
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(9, 3, 2, 4);
    m_points->setObjectName("labPoints");
    m_points->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 18);
    row->addWidget(m_points, 1);
    m_parts = addBox(*row, "labPart", tr("Part"), 17);
    m_mazes = addBox(*row, "labMaze", tr("Maze"), 24);
    m_race->setObjectName("labRace");
    m_race->setToolTip(tr("Run Clew's solver beside yours"));
    m_race->setFocusPolicy(Qt::TabFocus);
    m_own = new QCheckBox(tr("My own maze"));
    m_own->setObjectName("labOwnMaze");
    m_own->setToolTip(tr("Generate, open or draw a maze, and run your solver on it"));
    m_own->setFocusPolicy(Qt::TabFocus);
    row->addWidget(m_own);
    row->addWidget(m_race);
    row->addSpacing(8);
    m_edit = addButton(*row, "labEdit", tr("Edit"));
    QPushButton* again = addButton(*row, "labAgain", tr("Check Again"),
                                   tr("Clew also checks whenever you save a file (F5)"));
    auto* close = new QToolButton;
    close->setObjectName("labClose");
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    close->setToolTip(tr("Close the lab"));
    close->setAccessibleName(close->toolTip());
    row->addWidget(close);
    addWidget(content);

    connect(m_parts, &QComboBox::activated, &session, &LabSession::showPart);
    connect(m_mazes, &QComboBox::activated, this, [this](int index) {
        index < m_session.runCount() ? m_session.showRun(index) : m_session.runAgain();
    });
    connect(m_own, &QCheckBox::clicked, &session, &LabSession::setOnOwnMaze);
    connect(m_race, &QCheckBox::clicked, this, &LabBar::race);
    connect(m_edit, &QPushButton::clicked, this, [this] {
        const QString file = m_session.editableFile();
        const bool opened = QDesktopServices::openUrl(QUrl::fromLocalFile(file));
        m_bench.notices().say(
            (opened ? tr("Edit %1. Clew checks it each time you save.")
                    : tr("Open %1 in your editor. Clew checks it each time you save."))
                .arg(QDir::toNativeSeparators(file)));
    });
    connect(again, &QPushButton::clicked, &session, &LabSession::checkAgain);
    connect(close, &QToolButton::clicked, &session, &LabSession::close);
    connect(&session, &LabSession::changed, this, &LabBar::refresh);
    hide();
}

void LabBar::refresh()
{
    if (!m_session.isOpen()) {
        return;
    }
    const Verdict& verdict = m_session.verdict();
    const QString who = !m_session.owner().isEmpty() ? m_session.owner()
                        : verdict.lab == "swing"     ? tr("The Swing lab")
                        : verdict.lab == "terminal"  ? tr("The terminal lab")
                                                     : qstr(verdict.lab);
    m_points->setText(verdict.needsReview() ? tr("No mark yet – %1").arg(who)
                                            : tr("%2 of %3 points – %1")
                                                  .arg(who, qstr(pointsInWords(verdict.points())),
                                                       qstr(pointsInWords(verdict.outOf()))));
    m_parts->clear();
    for (const JudgedPart& part : verdict.parts) {
        m_parts->addItem(partEntry(part), qstr(part.name));
    }
    m_parts->setCurrentIndex(m_session.partIndex());
    fillMazes();
    m_race->setEnabled(m_session.part().name == "solver" &&
                       m_session.takes() != Checker::Takes::Nothing);
    m_own->setChecked(m_session.isOnOwnMaze());
    m_own->setEnabled(m_session.isOnOwnMaze() || m_session.takes() != Checker::Takes::Nothing);
    m_race->setChecked(m_bench.playback().trackCount() > 1);
    m_edit->setVisible(!m_session.editableFile().isEmpty());
    m_edit->setToolTip(plainToolTip(tr("Open %1 in your editor").arg(m_session.editableFile())));
    update();
}

void LabBar::fillMazes()
{
    const JudgedPart& part = m_session.part();
    m_mazes->clear();
    for (const Failure& failed : part.failures) {
        const QString shortText = qstr(shortTextOf(failed.fault));
        m_mazes->addItem(failed.maze.empty()
                             ? shortText
                             : qstr(failed.maze).replace(" x ", " × ") + ": " + shortText);
    }
    if (part.failures.empty()) {
        m_mazes->addItem(part.example && part.result == Result::Passed
                             ? tr("%1: correct").arg(qstr(part.example->maze->size()))
                             : tr("None"));
    }
    if (m_session.takes() != Checker::Takes::Nothing) {
        m_mazes->addItem(m_session.takes() == Checker::Takes::Maze
                             ? tr("Run on the maze on screen")
                             : tr("Run at the size on screen"),
                         "again");
    }
    m_mazes->setCurrentIndex(m_session.runIndex().value_or(m_mazes->findData("again")));
}

void LabBar::race(bool on)
{
    const Step step = m_bench.playback().step();
    const StudentRun* run = m_session.run();
    SearchChoice search = m_bench.choices().search;
    search.solver = SolverChoice::mine();
    search.rival =
        SolverChoice::named(!on                                                       ? ""
                            : run != nullptr && run->kind == SearchKind::BreadthFirst ? "bfs"
                                                                                      : "dfs");
    m_bench.borrowSearch(search);
    m_bench.playback().seek(step);
}

void LabBar::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_session.isOpen()) {
        return;
    }
    const Verdict& verdict = m_session.verdict();
    const QRgb colour = colourOfResult(verdict.needsReview() ? Result::Review
                                       : verdict.passed()    ? Result::Passed
                                                             : Result::Failed);
    QPainter painter(this);
    painter.fillRect(rect(), tinted(palette(), colour, 0.1));
    painter.fillRect(0, height() - 1, width(), 1, tinted(palette(), colour, 0.4));
}

} // namespace clew::ui
