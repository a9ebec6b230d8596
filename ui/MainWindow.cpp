#include "ui/MainWindow.h"

#include "check/WindowRequest.h"
#include "ui/Docks.h"
#include "ui/Files.h"
#include "ui/Menus.h"
#include "ui/Recovery.h"
#include "ui/Startup.h"
#include "ui/Strings.h"
#include "ui/TabOrder.h"
#include "ui/lab/LabBar.h"
#include "ui/lab/LabOpener.h"
#include "ui/lab/LabSession.h"
#include "ui/lab/LabView.h"
#include "ui/lessons/Lessons.h"
#include "ui/panels/ControlPanel.h"
#include "ui/panels/MySolverDialog.h"
#include "ui/panels/TransportBar.h"
#include "ui/practice/PlayBar.h"
#include "ui/practice/PlayMode.h"
#include "ui/practice/PracticeBar.h"
#include "ui/practice/PracticeMode.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Labels.h"
#include "ui/theme/Theme.h"
#include "ui/view/Caption.h"
#include "ui/view/Stage.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QFileInfo>
#include <QLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace clew::ui {
namespace {

/// Only a tool bar can run the whole width of a main window, under its docks.
class BareToolBar : public QToolBar {
public:
    using QToolBar::QToolBar;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {}
};

} // namespace

MainWindow::MainWindow(WindowRequest request)
    : m_lab(std::make_unique<LabSession>(m_bench, m_debugger)), m_files(new Files(*this, m_bench)),
      m_lessons(new Lessons(*this, m_inspection, *m_files)),
      m_recovery(new Recovery(*this, m_bench)), m_stage(new Stage(m_inspection)),
      m_controls(new ControlPanel(m_inspection, m_actions)),
      m_transport(new TransportBar(m_inspection, m_actions)),
      m_docks(new Docks(*this, m_debugger, m_controls, new LabView(*m_lab, m_debugger, m_actions))),
      m_practice(new PracticeMode(m_inspection, *this)), m_play(new PlayMode(m_inspection, *this)),
      m_labBar(new LabBar(*m_lab, m_bench, this)), m_labs(new LabOpener(*this, m_bench, *m_lab))
{
    setCentralWidget(m_stage);
    auto* bottom = new BareToolBar(this);
    bottom->setObjectName("transport");
    bottom->setMovable(false);
    bottom->layout()->setContentsMargins(0, 0, 0, 0);
    bottom->addWidget(m_transport);
    addToolBar(Qt::BottomToolBarArea, bottom);
    addToolBar(Qt::TopToolBarArea, m_labBar);
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    letControlsKeepTheirKeys(*this);

    const Settings settings = Settings::load();
    restore(settings);
    addMenus(*this);
    connectRunActions();
    connect(&m_bench, &Workbench::failed, m_files, &Files::explain);
    connect(&m_bench, &Workbench::mySolverMissing, this, &MainWindow::askForMySolver);
    connect(&m_bench.document(), &Document::statusChanged, this, &MainWindow::refreshTitle);
    connect(&m_bench.editor(), &Editor::changed, m_stage, &Stage::focusMaze);
    connect(m_files, &Files::opening, m_stage, &Stage::focusMaze);
    connect(m_lessons, &Lessons::captionChanged, &m_stage->caption(), &Caption::setTexts);
    connectHandsOnModes();
    connectLab();
    refreshTitle();
    m_stage->focusMaze();
    try {
        startUp(*this, settings.choices, std::move(request));
    } catch (...) {
        deleteChildren();
        throw;
    }
    QTimer::singleShot(0, m_recovery, &Recovery::offer);
    connect(m_recovery, &Recovery::copiesRemain, this, [] {
        auto* another = new MainWindow({});
        another->setAttribute(Qt::WA_DeleteOnClose);
        another->show();
    });
}

MainWindow::~MainWindow()
{
    deleteChildren();
}

/// The children refer to this class's members, so they must be deleted before the members.
void MainWindow::deleteChildren()
{
    m_bench.blockSignals(true);
    m_inspection.blockSignals(true);
    m_debugger.blockSignals(true);
    m_lab->blockSignals(true);
    hide();
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_labs;
    delete m_labBar;
    delete m_transport;
    delete m_practice;
    delete m_play;
    delete m_stage;
    delete m_recovery;
    delete m_lessons;
}

void MainWindow::restore(const Settings& settings)
{
    if (!restoreGeometry(settings.geometry)) {
        constexpr QSize preferred(1240, 780);
        resize(preferred.boundedTo(screen()->availableSize() - QSize(20, 40)));
    }
    m_docks->restore(settings.docks);
    m_transport->parentWidget()->show(); // Whatever the stored layout says.
    m_files->setRecent(settings.recentFiles);
    Speed speed = m_bench.playback().speed();
    speed.setFactor(settings.speedFactor);
    m_bench.playback().setSpeed(speed);
    setAppearance(settings.appearance);
}

void MainWindow::connectRunActions()
{
    using Opening = Playback::Opening;
    Playback& playback = m_bench.playback();
    const auto on = [this](QAction* action, auto work) {
        connect(action, &QAction::triggered, this, work);
    };
    // The focus moves first, because a spin box applies a typed value only when it loses the focus.
    on(m_actions.generate, [this] {
        m_stage->focusMaze();
        const Seed seed = m_controls->takeSeed();
        Recipe recipe = m_bench.choices().recipe;
        recipe.seed = seed;
        m_bench.carve(recipe);
    });
    on(m_actions.solve, [this] {
        m_stage->focusMaze();
        m_bench.solve();
    });
    on(m_actions.clearSearch, [this] {
        m_stage->focusMaze();
        m_bench.clearSearch();
    });

    // If the maze has no run yet, these actions start the search.
    const auto bare = [this] { return m_bench.isBare(); };
    on(m_actions.play, [this, bare, &playback] {
        if (bare()) {
            m_bench.solve();
        } else if (playback.isPlaying()) {
            playback.pause();
        } else if (!m_debugger.pauseWithinStep()) {
            playback.play();
        }
    });
    on(m_actions.stepForward, [this, bare, &playback] {
        if (bare()) {
            m_bench.solve(Opening::Pause);
        }
        playback.stepBy(1);
    });
    on(m_actions.toEnd, [this, bare, &playback] {
        bare() ? m_bench.solve(Opening::AtEnd) : playback.seek(Playback::end);
    });
    on(m_actions.stepBack, [&playback] { playback.stepBy(-1); });
    on(m_actions.toStart, [&playback] { playback.seek(0); });

    connect(&playback, &Playback::moved, this, [this, &playback] {
        const QString text = playback.isPlaying() ? tr("&Pause") : tr("&Play");
        if (m_actions.play->text() != text) {
            m_actions.play->setText(text);
            m_actions.play->setIcon(icon(playback.isPlaying() ? "pause" : "play"));
        }
    });
}

void MainWindow::connectHandsOnModes()
{
    auto* bars = new QStackedWidget;
    auto* replies = new QStackedWidget;
    replies->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_transport->addModeWidgets(bars, replies);
    const auto add = [&](HandsOnMode* mode, HandsOnMode* other, QWidget* bar, QWidget* reply) {
        bars->addWidget(bar);
        replies->addWidget(reply);
        connect(mode, &HandsOnMode::starting, this, [=, this] {
            m_lab->close();
            other->setOn(false);
            bars->setCurrentWidget(bar);
            replies->setCurrentWidget(reply);
        });
        connect(mode, &HandsOnMode::toggled, this, [this](bool on) {
            m_transport->showModeWidgets(on);
            for (QAction* action : {m_actions.toStart, m_actions.stepBack, m_actions.play,
                                    m_actions.stepForward, m_actions.toEnd}) {
                action->setEnabled(!on);
            }
        });
        connect(mode, &HandsOnMode::needsKeys, m_stage, &Stage::focusMaze);
    };
    add(m_practice, m_play, new PracticeBar(*m_practice), new PracticeReply(*m_practice));
    add(m_play, m_practice, newPlayBar(*m_play), newPlayWords(*m_play));
    connect(
        &m_bench.playback(), &Playback::runChanged, m_stage,
        [this] {
            // Each move of a walk is a new run, and the user may have zoomed out since the first.
            const bool underWay = m_play->walk() != nullptr && m_play->walk()->moves() > 0;
            if (m_bench.showing() == Workbench::Showing::Practice && !underWay) {
                m_stage->followIfTiny();
            }
        },
        Qt::QueuedConnection);
}

void MainWindow::connectLab()
{
    const auto on = [this](QAction* action, auto work) {
        connect(action, &QAction::triggered, this, work);
    };
    on(m_actions.openLab, [this] { m_labs->chooseFile(); });
    on(m_actions.lineBack, [this] { m_debugger.stepBack(LineDebugger::Calls::Enter); });
    on(m_actions.lineForward, [this] { m_debugger.stepForward(LineDebugger::Calls::Enter); });
    const auto enable = [this] {
        for (QAction* action : {m_actions.lineBack, m_actions.lineForward}) {
            action->setEnabled(m_debugger.lines() != nullptr);
        }
    };
    connect(&m_debugger, &LineDebugger::sourcesChanged, this, enable);
    enable();
    connect(&m_inspection, &Inspection::cellMenuOpening, this, [this](QMenu* menu, Cell cell) {
        if (m_debugger.canAskWhy()) {
            menu->addSeparator();
            menu->addAction(tr("Wh&y Was This Pushed?"), this,
                            [this, cell] { m_debugger.askWhyPushed(cell); });
            menu->addAction(tr("Why Was It &Not?"), this,
                            [this, cell] { m_debugger.askWhyNotPushed(cell); });
        }
    });
    connect(m_lab.get(), &LabSession::changed, this, &MainWindow::arrangeLab);
    connect(m_lab.get(), &LabSession::opened, this, [this](const QString& path) {
        m_stage->focusMaze();
        if (!path.isEmpty()) {
            m_files->remember(path);
        }
    });
    // Opening a maze closes the lab, unless the lab is being tried on the user's own mazes.
    connect(m_files, &Files::opening, this, [this] {
        if (!m_lab->isOnOwnMaze()) {
            m_lab->close();
        }
    });
    arrangeLab();
}

void MainWindow::arrangeLab()
{
    const StudentRun* run = m_lab->run();
    const bool isOpen = m_lab->isOpen();
    const bool hasMaze = !isOpen || m_lab->showsMaze();
    const Docks::LabLayout layout{.hasMaze = hasMaze,
                                  .hasOutput =
                                      run == nullptr || !run->steps.empty() || !run->log.empty(),
                                  .isPrintout = run != nullptr && run->steps.empty(),
                                  .hasControls = m_lab->isOnOwnMaze()};
    m_docks->setLab(isOpen ? std::optional(layout) : std::nullopt);
    m_labBar->setVisible(isOpen && !isPresenting()); // It shows a student's name and mark.
    m_transport->setPlayable(hasMaze);
}

void MainWindow::refreshTitle()
{
    const Document& document = m_bench.document();
    const QString name = QFileInfo(document.path()).fileName();
    setWindowTitle(name.isEmpty() ? QStringLiteral("Clew[*]") : tr("%1[*] – Clew").arg(name));
    setWindowModified(document.isModified());
}

void MainWindow::setAppearance(Appearance appearance)
{
    m_appearance = appearance;
    applyAppearance(appearance);
}

void MainWindow::setPresenting(bool presenting)
{
    if (presenting == isPresenting()) {
        return;
    }
    const auto before = std::exchange(m_beforePresenting,
                                      presenting ? std::optional(saveGeometry()) : std::nullopt);
    constexpr int linesOnScreen = 38;
    QFont large;
    large.setPixelSize(std::max(screen()->size().height() / linesOnScreen, 20));
    for (QWidget* part : m_docks->presented() + QList<QWidget*>{m_stage, m_transport}) {
        part->setFont(presenting ? large : QFont());
    }
    m_bench.editor().setOn(false);
    menuBar()->setVisible(!presenting);
    m_transport->setPresenting(presenting);
    m_lessons->setWaiting(presenting);
    m_labs->setPresenting(presenting);
    if (presenting) {
        m_docks->setPresenting(true);
    }
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (before) {
        restoreGeometry(*before);
        m_docks->setPresenting(false);
    }
    arrangeLab();
    m_stage->focusMaze();
    emit presentingChanged(presenting);
}

void MainWindow::askForLessons()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("A Folder of Lessons"));
    try {
        if (!folder.isEmpty()) {
            presentLessons(lessonFilesIn(folder.toStdString()));
        }
    } catch (const std::exception& error) {
        showProblem(this, sentenceOf(error));
    }
}

void MainWindow::presentLessons(const std::vector<std::string>& paths,
                                const std::function<void()>& then)
{
    QStringList course;
    for (const std::string& path : paths) {
        course << qstr(path);
    }
    m_lab->close();
    m_lessons->setWaiting(true);
    m_lessons->follow(course, 0, then);
    // A window that has not been shown yet has no layout to come back to.
    QTimer::singleShot(0, this, [this] { setPresenting(true); });
}

void MainWindow::askForMySolver()
{
    auto* dialog = new MySolverDialog(m_bench.choices().mySolver, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_lab->close();
        m_bench.setMySolver(dialog->solver());
        runMySolver();
    });
    dialog->open();
}

void MainWindow::runMySolver()
{
    if (m_lab->isOpen()) {
        m_lab->checkAgain();
        return;
    }
    if (m_bench.choices().mySolver.command.empty()) {
        askForMySolver();
        return;
    }
    if (SearchChoice search = m_bench.choices().search; !search.needsMySolver()) {
        search.solver = SolverChoice::mine();
        m_bench.chooseSearch(search);
    }
    m_actions.solve->trigger();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_files->mayClose()) {
        event->ignore();
        return;
    }
    m_lab->close();
    Settings{
        m_bench.ownChoices(), m_bench.playback().speed().factor(),         m_appearance,
        m_files->recent(),    m_beforePresenting.value_or(saveGeometry()), m_docks->ownLayout()}
        .save();
    m_recovery->forget();
    event->accept();
}

bool MainWindow::focusNextPrevChild(bool next)
{
    QList<QWidget*> parts = {m_labBar, m_controls, m_stage, findChild<LabView*>()};
    for (const QDockWidget* dock : m_docks->panels()) {
        parts << dock->widget();
    }
    tabInReadingOrder(parts << m_transport);
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_docks->followWindowSize();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (Files::canOpen(event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (!m_labs->takeDrop(*event->mimeData())) {
        m_files->open(*event->mimeData());
    }
}

} // namespace clew::ui
