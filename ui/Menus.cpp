#include "ui/Menus.h"

#include "ui/Docks.h"
#include "ui/Files.h"
#include "ui/MainWindow.h"
#include "ui/export/Exporting.h"
#include "ui/help/HelpDialogs.h"
#include "ui/help/Manual.h"
#include "ui/lab/LabOpener.h"
#include "ui/lab/LabSession.h"
#include "ui/lessons/Lessons.h"
#include "ui/practice/PlayMode.h"
#include "ui/practice/PracticeMode.h"
#include "ui/view/Stage.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>

namespace clew::ui {
namespace {

using Keys = QList<QKeySequence>;

class MenuBuilder {
    Q_DECLARE_TR_FUNCTIONS(MenuBuilder)

public:
    explicit MenuBuilder(MainWindow& window)
        : m_window(window), m_bench(window.bench()), m_files(window.files())
    {
    }

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addRunMenu();
    void addExamplesMenu();
    void addHelpMenu();

private:
    void begin(const QString& title) { m_menu = m_window.menuBar()->addMenu(title); }

    template <typename Work>
    QAction* add(const char* name, const QString& text, const Keys& keys, Work work)
    {
        QAction* action = newAction(m_window, name, text, keys);
        QObject::connect(action, &QAction::triggered, &m_window, std::move(work));
        m_menu->addAction(action);
        return action;
    }

    /// Adds a checkable action, which is updated from `isOn()` whenever `source` emits `signal`.
    template <typename Source, typename Signal>
    void addSwitch(const char* name, const QString& text, const Keys& keys,
                   const std::function<void(bool)>& set, Source* source, Signal signal,
                   const std::function<bool()>& isOn)
    {
        QAction* action = add(name, text, keys, set);
        action->setCheckable(true);
        QObject::connect(source, signal, action, [action, isOn] { action->setChecked(isOn()); });
    }

    /// A submenu with one of its entries ticked.
    void addChoice(const QString& title, const QStringList& entries,
                   const std::function<int()>& current, const std::function<void(int)>& choose)
    {
        QMenu* menu = m_menu->addMenu(title);
        auto* group = new QActionGroup(menu);
        for (int index = 0; index < entries.size(); ++index) {
            QAction* action = menu->addAction(entries[index], menu, [=] { choose(index); });
            action->setCheckable(true);
            group->addAction(action);
        }
        QObject::connect(menu, &QMenu::aboutToShow,
                         [menu, current] { menu->actions()[current()]->setChecked(true); });
    }

    MainWindow& m_window;
    Workbench& m_bench;
    Files& m_files;
    QMenu* m_menu = nullptr;
};

/// Pauses the run on screen, and returns the state that an export needs.
ScreenState screenStateOf(MainWindow& window)
{
    window.bench().playback().pause();
    const Document& document = window.bench().document();
    const Track& track = window.inspection().track();
    const Playback& playback = window.bench().playback();
    std::vector<RunPlan> race;
    if (playback.trackCount() > 1) {
        race = {playback.track(0).plan(), playback.track(1).plan()};
    }
    return {document.maze(),
            document.file().recipe,
            track.plan(),
            track.timeline().step(),
            track.timeline().lastStep(),
            window.files().baseName(),
            race,
            window.lessons().current()};
}

void fillRecent(QMenu& menu, Files& files, LabOpener& labs)
{
    menu.clear();
    for (const QString& path : files.recent()) {
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &files,
                       [&files, &labs, path] {
                           LabOpener::mayBeLab(path) ? labs.open(path) : files.open(path);
                       });
    }
    menu.addSeparator();
    menu.addAction(MenuBuilder::tr("&Clear the List"), &files, [&files] { files.setRecent({}); })
        ->setEnabled(!files.recent().isEmpty());
}

void MenuBuilder::addFileMenu()
{
    MainWindow& window = m_window;
    Files& files = m_files;
    begin(tr("&File"));
    add("new", tr("&New Empty Grid"), {}, [&] { files.newMaze(); });
    add("open", tr("&Open…"), {}, [&] { files.open(); });
    QMenu* recent = m_menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow,
                     [recent, &window] { fillRecent(*recent, window.files(), window.labs()); });
    m_menu->addSeparator();
    m_menu->addAction(window.commonActions().openLab);
    add("openClass", tr("Open the &Folder of a Class or Lab…"), {},
        [&] { window.labs().chooseFolder(); });
    m_menu->addSeparator();
    add("save", tr("&Save"), {}, [&] { files.save(); });
    add("saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&] { files.saveAs(); });
    add("saveLesson", tr("Save as &Lesson…"), {}, [&] { window.lessons().saveAs(); });
    m_menu->addSeparator();
    add("export", tr("&Export a Picture or Animation…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        [&] { exportPicture(&window, screenStateOf(window)); });
    add("worksheets", tr("Make &Worksheets…"), {}, [&] {
        const Choices& choices = window.bench().choices();
        makeWorksheets(&window, screenStateOf(window), choices.recipe, choices.search.order);
    });
    add("slides", tr("Make Sl&ides…"), {},
        [&] { makeSlides(&window, screenStateOf(window), window.bench().choices().search.order); });
    add("print", tr("&Print…"), {}, [&] { printMaze(&window, screenStateOf(window)); });
    m_menu->addSeparator();
    add("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&] {
        window.close();
    })->setMenuRole(QAction::QuitRole);
}

void MenuBuilder::addEditMenu()
{
    MainWindow& window = m_window;
    Document& document = m_bench.document();
    Editor& editor = m_bench.editor();
    begin(tr("&Edit"));
    QAction* undo = add("undo", {}, {}, [&] { document.undo(); });
    QAction* redo = add("redo", {}, {}, [&] { document.redo(); });
    const auto nameSteps = [undo, redo, &stack = document.undoStack()] {
        undo->setText(tr("&Undo %1").arg(stack.undoText()).trimmed());
        undo->setEnabled(stack.canUndo());
        redo->setText(tr("&Redo %1").arg(stack.redoText()).trimmed());
        redo->setEnabled(stack.canRedo());
    };
    QObject::connect(&document, &Document::statusChanged, undo, nameSteps);
    nameSteps();
    m_menu->addSeparator();
    add("copyPicture", tr("&Copy as a Picture"), {},
        [&] { copyPicture(&window, screenStateOf(window)); });
    add("copyText", tr("Copy as &Text"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [&] { window.files().copyText(); });
    add("paste", tr("&Paste a Maze"), {}, [&] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData(); Files::canOpen(data)) {
            window.files().open(*data);
        } else {
            window.bench().notices().say(tr("The clipboard holds no text, picture or file."));
        }
    });
    m_menu->addSeparator();
    addSwitch(
        "edit", tr("&Edit the Maze"), {Qt::CTRL | Qt::Key_E}, [&](bool on) { editor.setOn(on); },
        &editor, &Editor::changed, [&] { return editor.isOn(); });
}

void MenuBuilder::addViewMenu()
{
    MainWindow& window = m_window;
    Stage& stage = window.stage();
    Inspection& inspection = window.inspection();
    constexpr double zoomStep = 1.5;
    begin(tr("&View"));
    add("zoomIn", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [&] { stage.grid().zoomBy(zoomStep); });
    add("zoomOut", tr("Zoom &Out"), {}, [&] { stage.grid().zoomBy(1 / zoomStep); });
    add("fit", tr("&Fit to Window"), {Qt::CTRL | Qt::Key_0}, [&] { stage.camera().fit(); });
    addSwitch(
        "follow", tr("Follo&w the Current Cell"), {Qt::CTRL | Qt::Key_F},
        [&](bool on) { stage.setFollowing(on); }, &stage.camera(), &Camera::changed,
        [&] { return stage.camera().isFollowing(); });
    addChoice(
        tr("O&verlay"),
        {tr("&None"), tr("&Visit Order"), tr("&Distance from the Start"),
         tr("&Cost from the Start")},
        [&] { return static_cast<int>(inspection.shading()); },
        [&](int index) { inspection.setShading(static_cast<Shading>(index)); });
    m_menu->addSeparator();
    for (QDockWidget* dock : window.docks().panels()) {
        m_menu->addAction(dock->toggleViewAction());
    }
    add("resetPanels", tr("&Reset the Panels"), {}, [&] { window.docks().arrange(); });
    m_menu->addSeparator();
    addChoice(
        tr("&Appearance"), {tr("&System"), tr("&Light"), tr("&Dark")},
        [&] { return static_cast<int>(window.appearance()); },
        [&](int index) { window.setAppearance(static_cast<Appearance>(index)); });
    addSwitch(
        "present", tr("Prese&ntation"), {Qt::Key_F11}, [&](bool on) { window.setPresenting(on); },
        &window, &MainWindow::presentingChanged, [&] { return window.isPresenting(); });

    QObject::connect(newAction(window, "escape", {}, {Qt::Key_Escape}), &QAction::triggered, [&] {
        Workbench& bench = window.bench();
        if (bench.job().isBusy() || bench.playback().motion() == Playback::Motion::Seeking) {
            bench.cancel();
        } else if (window.lab().phase() != LabSession::Phase::None) {
            window.lab().cancelWork();
        } else if (bench.editor().isOn()) {
            bench.editor().setOn(false);
        } else if (window.isPresenting()) {
            window.setPresenting(false);
        } else {
            inspection.select(std::nullopt);
            stage.focusMaze();
        }
    });
}

void MenuBuilder::addRunMenu()
{
    MainWindow& window = m_window;
    Workbench& bench = m_bench;
    Playback& playback = m_bench.playback();
    const Actions& common = window.commonActions();
    begin(tr("&Run"));
    m_menu->addAction(common.generate);
    QAction* again =
        add("carveAgain", tr("Carve This Maze &Again"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
            [&] { bench.carve(bench.choices().recipe); });
    QObject::connect(&bench, &Workbench::choicesChanged, again,
                     [again, &bench] { again->setEnabled(bench.isRecipeShown()); });
    m_menu->addActions({common.solve, common.clearSearch});
    const auto addMode = [this](const char* name, const QString& text, Qt::Key key,
                                HandsOnMode& mode) {
        addSwitch(
            name, text, {key}, [&mode](bool on) { mode.setOn(on); }, &mode, &HandsOnMode::toggled,
            [&mode] { return mode.isOn(); });
    };
    addMode("practise", tr("Pract&ise"), Qt::Key_F6, window.practice());
    addMode("playMaze", tr("Play: &Walk the Maze"), Qt::Key_F7, window.play());
    m_menu->addSeparator();
    m_menu->addActions(
        {common.play, common.stepBack, common.stepForward, common.toStart, common.toEnd});
    QMenu* run = std::exchange(m_menu, m_menu->addMenu(tr("Step by Lines &of My Code")));
    m_menu->addActions({common.lineBack, common.lineForward});
    LineDebugger& debugger = window.debugger();
    for (QAction* action :
         {add("overBack", tr("Previous Line, &Skipping Calls"), {Qt::SHIFT | Qt::Key_Up},
              [&] { debugger.stepBack(LineDebugger::Calls::Skip); }),
          add("overForward", tr("Next Line, Skipping &Calls"), {Qt::SHIFT | Qt::Key_Down},
              [&] { debugger.stepForward(LineDebugger::Calls::Skip); })}) {
        QObject::connect(common.lineBack, &QAction::enabledChanged, action, &QAction::setEnabled);
    }
    m_menu = run;
    m_menu->addSeparator();
    const auto changeSpeed = [&playback](std::optional<int> notches) {
        Speed speed = playback.speed();
        notches ? speed.setPosition(speed.position() + *notches) : speed.setFactor(0);
        playback.setSpeed(speed);
    };
    constexpr int notch = 5;
    add("faster", tr("Faste&r"), {Qt::Key_BracketRight}, [=] { changeSpeed(notch); });
    add("slower", tr("S&lower"), {Qt::Key_BracketLeft}, [=] { changeSpeed(-notch); });
    add("defaultSpeed", tr("&Default Speed"), {}, [=] { changeSpeed(std::nullopt); });
    m_menu->addSeparator();
    add("toggleBreakpoint", tr("Pa&use at the Selected Cell"), {Qt::Key_F9}, [&] {
        if (const auto cell = window.inspection().selected()) {
            playback.toggleBreakpoint(*cell);
        } else {
            bench.notices().say(
                tr("First click a cell, or select one with Ctrl and an arrow key."));
        }
    });
    add("runToBreakpoint", tr("Run to the &Next Breakpoint"), {Qt::Key_F8}, [&] {
        if (bench.isBare()) {
            bench.solve(Playback::Opening::Pause);
        }
        if (!window.debugger().pauseWithinStep()) {
            playback.runToBreakpoint();
        }
    });
    add("clearBreakpoints", tr("Clear All Brea&kpoints"), {}, [&] { playback.clearBreakpoints(); });
    m_menu->addSeparator();
    add("mySolver", tr("&My Solver…"), {Qt::CTRL | Qt::Key_M}, [&] { window.askForMySolver(); });
    add("runMySolver", tr("Check M&y Lab or Solver Again"), {Qt::Key_F5},
        [&] { window.runMySolver(); });
}

void MenuBuilder::addExamplesMenu()
{
    MainWindow& window = m_window;
    Lessons& lessons = window.lessons();
    begin(tr("E&xamples"));
    m_menu->setObjectName("examples");
    const QStringList course = Lessons::examples();
    for (int place = 0; place < course.size(); ++place) {
        const QString title = Lessons::titleOfExample(course[place]);
        m_menu->addAction(QStringLiteral("&%1  %2").arg(place + 1).arg(title), &window,
                          [&lessons, course, place] { lessons.follow(course, place); });
    }
    m_menu->addSeparator();
    add("exampleLab", tr("A Student's &Lab with One Bug"), {},
        [&] { window.labs().openExample(); });
    m_menu->addSeparator();
    QAction* next = add("nextLesson", tr("&Next Lesson"), {Qt::CTRL | Qt::Key_PageDown},
                        [&] { lessons.goBy(1); });
    QAction* previous = add("previousLesson", tr("&Previous Lesson"), {Qt::CTRL | Qt::Key_PageUp},
                            [&] { lessons.goBy(-1); });
    const auto enable = [next, previous, &lessons] {
        next->setEnabled(lessons.hasLessonAt(1));
        previous->setEnabled(lessons.hasLessonAt(-1));
    };
    QObject::connect(&m_files, &Files::opening, &window, enable);
    enable();
    add("presentFolder", tr("Present a &Folder of Lessons…"), {}, [&] { window.askForLessons(); });

    QObject::connect(newAction(window, "pageOn", {}, {Qt::Key_PageDown}), &QAction::triggered,
                     &lessons, [&] { lessons.page(1); });
    QObject::connect(newAction(window, "pageBack", {}, {Qt::Key_PageUp}), &QAction::triggered,
                     &lessons, [&] { lessons.page(-1); });
}

void MenuBuilder::addHelpMenu()
{
    MainWindow& window = m_window;
    begin(tr("&Help"));
    shareManualKey(window,
                   *add("manual", tr("&Manual"), {Qt::Key_F1}, [&] { showManual(window); }));
    add("keys", tr("&Keys and Mouse"), {Qt::SHIFT | Qt::Key_F1}, [&] { showKeys(window); });
    add("about", tr("&About Clew"), {}, [&] {
        showAbout(window);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace

void addMenus(MainWindow& window)
{
    MenuBuilder builder(window);
    builder.addFileMenu();
    builder.addEditMenu();
    builder.addViewMenu();
    builder.addRunMenu();
    builder.addExamplesMenu();
    builder.addHelpMenu();
    addStandardKeys(window);
}

} // namespace clew::ui
