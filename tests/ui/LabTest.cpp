#include "Window.h"

#include "ui/Files.h"
#include "ui/lab/LabOpener.h"
#include "ui/lab/LabSession.h"
#include "ui/lab/Syntax.h"
#include "ui/lessons/Lessons.h"

#include <QMenu>
#include <QMimeData>
#include <QStandardPaths>
#include <QTextEdit>
#include <QTreeWidget>

namespace clew::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class LabInWindow : public Window {
protected:
    void SetUp() override
    {
        Window::SetUp();
        if (QStandardPaths::findExecutable("javac").isEmpty()) {
            GTEST_SKIP() << "no JDK is installed";
        }
        open();
    }

    static std::string example()
    {
        QFile file(":/examples/lab/MazeGridPanel.java");
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll().toStdString();
    }

    static std::string fixed()
    {
        std::string text = example();
        return text.replace(text.rfind("[col + 1]"), 9, "[col - 1]");
    }

    /// The number of the example's last line that has this text.
    static int lineOf(std::string_view code)
    {
        const std::string text = example();
        return 1 + static_cast<int>(std::ranges::count(text.substr(0, text.rfind(code)), '\n'));
    }

    static QString placeOf(std::string_view code)
    {
        return QStringLiteral("MazeGridPanel.java:%1").arg(lineOf(code));
    }

    QListWidget& source() const { return find<QListWidget>("labSource"); }
    LabSession& lab() const { return window().lab(); }
    bool shows(const char* name) const { return find<QWidget>(name).isVisible(); }

    std::string verdict() const { return find<QTextEdit>("verdict").toPlainText().toStdString(); }

    /// Waits for a verdict, its lines and its cause.
    void settleLab() const
    {
        settle();
        ASSERT_TRUE(QTest::qWaitFor(
            [this] { return lab().phase() == LabSession::Phase::None && !lab().isRecording(); },
            120'000));
        settle();
    }

    /// As many editors do: it writes another file, and renames that.
    void saveByRenaming(const std::string& text) const
    {
        std::filesystem::rename(write("saving.tmp", text).toStdString(),
                                path("MazeGridPanel.java").toStdString());
        awaitCheck();
    }

    void awaitCheck() const
    {
        // A quick check is over before the window shows that it has begun.
        const auto before = lab().verdict().sources;
        ASSERT_TRUE(QTest::qWaitFor([&] { return lab().verdict().sources != before; }, 120'000));
        settleLab();
    }

    void clickLine(int line) const
    {
        source().scrollToItem(source().item(line - 1));
        QTest::mouseClick(source().viewport(), Qt::LeftButton, {},
                          {20, source().visualItemRect(source().item(line - 1)).center().y()});
    }

    void drop(const QString& dropped) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dropped)});
        dropData(data);
        QApplication::processEvents();
        settle();
    }
};

TEST_F(LabInWindow, TheExamplePausesAtItsBugAndRewindsToABreakpoint)
{
    trigger("exampleLab");
    settleLab();
    EXPECT_EQ(source().windowTitle(), placeOf("[col + 1]"));
    EXPECT_THAT(textOf("result"), StartsWith("Failed at step"));
    EXPECT_FALSE(shows("generateButton"));
    EXPECT_FALSE(shows("stepsCount"));
    const Step fault = playback().step();
    EXPECT_EQ(fault, grid().track().plan().fault);
    EXPECT_EQ((*grid().track().paints())[slot(maze().grid().indexOf({0, 0}))], 0x00FF00U);

    EXPECT_EQ(window().debugger().current()->line, lineOf("[col + 1]"));
    EXPECT_THAT(lab().run()->log, testing::IsEmpty()) << "its first dead end is after the fault";

    click("labRace");
    settleLab();
    EXPECT_EQ(playback().track(1).narration().id, "dfs");
    EXPECT_EQ(playback().step(), fault);

    clickLine(lineOf("Color.GREEN"));
    seek(0);
    press(Qt::Key_F8);
    settle();
    EXPECT_EQ(playback().step(), 1);
    EXPECT_EQ(source().windowTitle(), placeOf("Color.GREEN"));

    // The next line is a test, whose first part decides.
    press(Qt::Key_Down);
    settle();
    EXPECT_EQ(source().windowTitle(), placeOf("!here.northWall"));
    EXPECT_THAT(find<QTextEdit>("condition").toPlainText().simplified().toStdString(),
                HasSubstr("is false. false !here.northWall here is Cell(0, 0) not tested "
                          "!visited(row - 1, col)"));
    press(Qt::Key_Up);
    settle();
    auto& variables = find<QTreeWidget>("variables");
    const auto row = [&](const char* name) { return variables.findItems(name, {}).at(0); };
    EXPECT_EQ(row("col")->text(1), "0");
    EXPECT_TRUE(row("col")->font(0).bold());
    EXPECT_FALSE(row("row")->font(0).bold());
    moveMouse(*variables.viewport(), variables.visualItemRect(row("finish")).center());
    EXPECT_EQ(window().inspection().hovered(), maze().size().lastCell());

    // A breakpoint in a function that a test calls.
    clickLine(lineOf("Color colour"));
    press(Qt::Key_F8);
    settle();
    auto& calls = find<QTreeWidget>("calls");
    EXPECT_EQ(calls.topLevelItem(0)->text(0), "visited");
    EXPECT_EQ(calls.topLevelItem(1)->text(0), "solveMaze");

    const Cell second = lab().run()->steps[1].cell;
    window().debugger().askWhyPushed(second);
    settle();
    EXPECT_EQ(source().windowTitle(),
              placeOf(second.row == 1 ? "!here.southWall" : "!here.eastWall"));

    // At the start, no test has looked at it yet.
    seek(0);
    window().debugger().askWhyNotPushed(second);
    settle();
    EXPECT_THAT(window().debugger().answer().toStdString(), HasSubstr("was pushed in step 2"));

    choose("labPart", "generator");
    settle();
    EXPECT_EQ(textOf("verdictHeading"), "The generator is not written yet");
    click("labClose");
    settle();
    EXPECT_FALSE(source().isVisible());
    EXPECT_FALSE(bench().choices().search.needsMySolver());
}

TEST_F(LabInWindow, ADropAsksFirstAndEachSaveIsCheckedOnTheSameMaze)
{
    const QString file = write("MazeGridPanel.java", example());
    answer({QMessageBox::Cancel});
    drop(path({}));
    EXPECT_FALSE(shows("labBar"));
    answer({QMessageBox::Yes});
    drop(file);
    settleLab();
    EXPECT_EQ(textOf("labPoints"), "50 of 100 points – The Swing lab");
    const Maze failing = maze();

    std::string broken = example();
    write("MazeGridPanel.java", broken.erase(broken.find("here.row;") + 8, 1));
    awaitCheck();
    EXPECT_EQ(source().windowTitle(), placeOf("here.row;"));
    EXPECT_THAT(verdict(), HasSubstr("';' expected"));
    EXPECT_FALSE(shows("maze"));

    saveByRenaming(example());
    EXPECT_EQ(source().windowTitle(), placeOf("[col + 1]"));
    saveByRenaming(fixed());
    EXPECT_EQ(textOf("labPoints"), "100 of 100 points – The Swing lab");
    EXPECT_THAT(textOf("result"), StartsWith("Correct: solved in"));
    EXPECT_EQ(maze(), failing);
    const std::string steps = std::to_string(lab().run()->steps.size());
    EXPECT_EQ(textOf("position"), "after step " + steps);
    press(Qt::Key_Left);
    settle();
    EXPECT_EQ(textOf("position"), "step " + steps + " of " + steps);

    click("labOwnMaze");
    window().files().open(write("lab.txt", dedented(labDrawing)));
    settle();
    bench().solve(Playback::Opening::AtEnd);
    settle();
    EXPECT_EQ(textOf("result"), "Correct: solved in 4 moves; visited 9 of 9 cells");
    EXPECT_EQ(grid().track().plan().authored->evidence->logAfter(6).front().text, "dead end");
}

TEST_F(LabInWindow, AClassIsATableWhoseRowsPlay)
{
    for (const char* name : {"class/a", "class/b"}) {
        ASSERT_TRUE(QDir().mkpath(path(name)));
    }
    write("class/a/MazeGridPanel.java", "class MazeGridPanel { void solveMaze() { oops } }");
    write("class/b/MazeGridPanel.java", example());
    open({.lab = path("class").toStdString()});
    settle();
    ASSERT_TRUE(QTest::qWaitFor(
        [this] { return textOf("classStatus").starts_with("0 of 2 passed."); }, 120'000));
    auto& table = find<QTreeWidget>("students");
    EXPECT_EQ(table.topLevelItem(0)->text(3), "0 of 100");
    QTreeWidgetItem* row = table.topLevelItem(1);
    EXPECT_EQ(row->text(3), "50 of 100");
    EXPECT_THAT(row->text(6).toStdString(), StartsWith("Line "));
    const auto placeOfNext = [this] {
        return find<QWidget>("nextStudent").mapTo(&window(), QPoint());
    };
    const QPoint next = placeOfNext();
    const QPoint middle = table.visualItemRect(row).center();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, middle);
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, middle);
    settle();
    EXPECT_EQ(textOf("labPoints"), "50 of 100 points – b");
    EXPECT_EQ(source().windowTitle(), placeOf("[col + 1]"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return placeOfNext() == next; }));
}

/// Gives a verdict as it is, and finds a likely cause only once it is allowed to.
class GivenVerdict : public Checker {
public:
    GivenVerdict(JudgedPart part, std::shared_ptr<std::atomic<bool>> mayFind)
        : m_part(std::move(part)), m_mayFind(std::move(mayFind))
    {
    }

    Verdict check(const std::string& /*path*/, const Progress& /*progress*/) override
    {
        const std::vector<SourceFile> files = {{"a.py", {"x = 1", "y = 0", "print(x / y)"}}};
        return {.lab = "Week 5",
                .file = "a.py",
                .parts = {m_part},
                .sources = std::make_shared<const std::vector<SourceFile>>(files)};
    }

    void findCauses(Verdict& verdict, const Progress& progress) override
    {
        for (; !*m_mayFind; std::this_thread::yield()) {
            progress(0);
        }
        verdict.parts[0].failures[0].cause = {
            .file = "a.py", .line = 2, .hint = "Look at <b>`y`.", .edit = "y = 1"};
    }

    StudentRun withLines(const std::string& /*part*/, const StudentRun& run,
                         const Progress& /*progress*/) override
    {
        return run;
    }

    Takes takes(const Verdict& /*verdict*/, const std::string& /*part*/) const override
    {
        return Takes::Nothing;
    }

    StudentRun run(const std::string& /*part*/, const Maze& /*maze*/, std::uint32_t /*seed*/,
                   const Progress& /*progress*/) override
    {
        throw Error("this part takes no maze");
    }

private:
    JudgedPart m_part;
    std::shared_ptr<std::atomic<bool>> m_mayFind;
};

class AnyChecker : public LabInWindow {
protected:
    void SetUp() override
    {
        Window::SetUp(); // NOLINT(bugprone-parent-virtual-call): it needs no JDK.
        open();
    }

    void openWith(const JudgedPart& part) const
    {
        lab().open({.fetch = [folder = path({}).toStdString()](
                                 const Progress&) { return Gathered{folder}; },
                    .path = path("a.py"),
                    .makeChecker =
                        [part, mayFind = m_mayFind] {
                            return std::make_unique<GivenVerdict>(part, mayFind);
                        }});
        settle();
    }

    std::shared_ptr<std::atomic<bool>> m_mayFind = std::make_shared<std::atomic<bool>>(false);
};

TEST_F(AnyChecker, TheVerdictComesFirstAndTheFixOnlyOnRequest)
{
    openWith({.name = "route",
              .result = Result::Failed,
              .outOf = 10,
              .failures = {{.message = "It divides by zero.", .file = "a.py", .line = 3}}});
    EXPECT_EQ(textOf("labPoints"), "0 of 10 points – Week 5");
    EXPECT_EQ(source().windowTitle(), "a.py:3");
    EXPECT_EQ(textOf("verdictStatus"), "Looking for the cause…");
    click("labCancel");
    EXPECT_FALSE(shows("verdictStatus"));
    EXPECT_THAT(textOf("verdictHeading"), StartsWith("Failed on line 3: "));
    EXPECT_EQ(verdict(), "It divides by zero.");

    *m_mayFind = true;
    click("labFindCause");
    settleLab();
    EXPECT_EQ(textOf("verdictHeading"), "The likely cause is on line 2");
    EXPECT_EQ(source().windowTitle(), "a.py:2");
    EXPECT_THAT(verdict(), StartsWith("Look at <b>y."));
    EXPECT_THAT(verdict(), testing::Not(HasSubstr("y = 1")));
    click("labShowFix");
    EXPECT_THAT(verdict(), HasSubstr("y = 1"));
}

TEST_F(AnyChecker, LeavingItLeavesNothingBehind)
{
    openOn({7, 9});
    const Maze before = maze();
    StudentRun run;
    run.maze = std::make_shared<const Maze>(labMaze());
    run.steps = {{Action::Push, {0, 0}}};
    const auto enter = [&] {
        openWith({.name = "solver",
                  .result = Result::Passed,
                  .example = std::make_shared<const StudentRun>(run)});
        bench().notices().say("About the lab");
        ASSERT_TRUE(shows("labBar") && shows("outputDock"));
        ASSERT_EQ(maze(), labMaze());
    };
    const auto expectNothingLeft = [this] {
        settle();
        for (const char* name : {"labBar", "labSource", "outputDock", "banner"}) {
            EXPECT_FALSE(shows(name)) << name;
        }
        EXPECT_TRUE(shows("generateButton"));
        EXPECT_FALSE(bench().choices().search.needsMySolver());
    };
    enter();
    click("labClose");
    expectNothingLeft();
    EXPECT_EQ(maze(), before);
    EXPECT_FALSE(shows("stepsCount"));

    enter();
    window().setPresenting(true);
    EXPECT_FALSE(shows("labBar"));
    EXPECT_TRUE(shows("labSource"));
    window().setPresenting(false);
    EXPECT_TRUE(shows("labBar"));
    window().close();
    open();
    expectNothingLeft();
    EXPECT_EQ(maze().size(), (Size{7, 9}));
    EXPECT_THAT(window().files().recent(), ElementsAre(path("a.py")));

    enter();
    lab().setOnOwnMaze(true);
    window().lessons().setWaiting(true);
    window().lessons().follow(Lessons::examples(), 0);
    expectNothingLeft();
    EXPECT_TRUE(shows("captionTitle"));
}

TEST_F(AnyChecker, AGeneratorStopsAtTheLineThatOpenedTheWrongWall)
{
    LineTrace trace;
    for (const int line : {1, 2, 1, 2, 3}) {
        trace.lines.push_back({.statement = {.line = line}, .afterStep = 1});
    }
    StudentRun run;
    run.work = StudentRun::Work::Carving;
    run.maze = std::make_shared<const Maze>(labMaze());
    run.steps = {{Action::Push, {0, 0}}};
    run.lines = std::make_shared<const LineTrace>(trace);
    run.sources = std::make_shared<const std::vector<SourceFile>>(
        std::vector<SourceFile>{{"a.py", {"for cell in cells:", "    carve(cell)", "done()"}}});
    openWith({.name = "generator",
              .result = Result::Failed,
              .failures = {{.fault = Fault::Unreachable,
                            .file = "a.py",
                            .line = 2,
                            .run = std::make_shared<const StudentRun>(run)}}});
    EXPECT_EQ(window().debugger().position(), 1U);
}

TEST_F(AnyChecker, AReviewIsNeverShownAsAMark)
{
    openWith(
        {.name = "route", .result = Result::Review, .outOf = 10, .review = "It needs Java 21."});
    EXPECT_EQ(textOf("labPoints"), "No mark yet – Week 5");
    EXPECT_EQ(verdict(), "It needs Java 21.");
}

TEST(Syntax, ColoursJavaAndPythonOverSeveralLines)
{
    using enum Token::Kind;
    using Tokens = QList<Token>;
    EXPECT_EQ(tokensOf("A.java", {"Cell c = null; /* if", "*/ if (\"//\\\"\") 12"}),
              (QList<Tokens>{{{Type, 0, 4}, {Literal, 9, 4}, {Comment, 15, 5}},
                             {{Comment, 0, 2}, {Keyword, 3, 2}, {Text, 7, 6}, {Literal, 15, 2}}}));
    EXPECT_EQ(tokensOf("a.py", {"if 7 // 2: '''", "", "''' None # it's"}),
              (QList<Tokens>{{{Keyword, 0, 2}, {Literal, 3, 1}, {Literal, 8, 1}, {Text, 11, 3}},
                             {},
                             {{Text, 0, 3}, {Literal, 4, 4}, {Comment, 9, 6}}}));
}

} // namespace
} // namespace clew::ui
