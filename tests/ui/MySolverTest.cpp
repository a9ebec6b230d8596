#include "Window.h"

#include "ui/Files.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTableView>

namespace clew::ui {
namespace {

using testing::HasSubstr;

constexpr std::string_view rightSteps = "echo push 0 0; echo push 0 1; echo '<b>hello</b>'\n"
                                        "echo push 0 2; echo push 1 2; echo push 2 2\n";
constexpr std::string_view throughAWall = "echo push 0 0; echo push 0 1; echo push 1 1\n"
                                          "echo push 2 1; echo grumble >&2\n";

class OwnSolver : public Window {
protected:
    void run(const QString& command, const QString& build = {})
    {
        find<QSlider>("speed").setValue(Speed::fastest);
        trigger("mySolver");
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        ASSERT_NE(dialog, nullptr);
        dialog->findChild<QLineEdit*>("command")->setText(command);
        dialog->findChild<QLineEdit*>("build")->setText(build);
        dialog->findChild<QLineEdit*>("folder")->setText(path({}));
        QTest::keyClick(dialog->findChild<QLineEdit*>("command"), Qt::Key_Return);
    }

    std::string report() const
    {
        return find<QPlainTextEdit>("studentReport").toPlainText().toStdString();
    }
};

TEST_F(OwnSolver, StopsAtTheFirstFaultAndRunsAgainOnOneKey)
{
    openOn(labDrawing);
    write("solver.sh", throughAWall);
    run("sh solver.sh");
    settle();
    EXPECT_EQ(playback().step(), 3);
    EXPECT_EQ(grid().track().scene().mark({1, 1}), Mark::Fault);
    EXPECT_THAT(textOf("sentence"), HasSubstr("wall"));
    EXPECT_TRUE(find<QWidget>("studentReport").isVisible());
    EXPECT_THAT(find<QPlainTextEdit>("studentReport").document()->toRawText().toStdString(),
                HasSubstr("(1,\u00a01)"));

    write("solver.sh", rightSteps);
    press(Qt::Key_F5);
    settle();
    EXPECT_EQ(hues(), "GGG/..G/..R");
    EXPECT_THAT(report(), HasSubstr("Every step was right"));
    const QAbstractItemModel& steps = *find<QTableView>("studentSteps").model();
    EXPECT_EQ(steps.index(2, 1).data(), "push (0, 1)");
    EXPECT_EQ(steps.index(2, 2).data(), "<b>hello</b>");

    choose("solver", "bfs");
    EXPECT_FALSE(find<QWidget>("studentReport").isVisible());
}

TEST_F(OwnSolver, IsNotCalledCorrectAfterOneMazeAndOffersTheOneThatFails)
{
    openOn(labDrawing);
    write("solver.sh", rightSteps);
    run("sh solver.sh");
    settle();
    EXPECT_EQ(textOf("result"), "Right on this maze; wrong on another");
    click("showFailingMaze");
    settle();
    EXPECT_EQ(maze().size(), (Size{1, 1}));
    EXPECT_EQ(textOf("result"), "Failed at step 2; outside the maze");
}

TEST_F(OwnSolver, LightsItsOwnLinesAndPausesAtThem)
{
    openOn(labDrawing);
    write("solver.sh", "step() { echo at solver.sh:$1; echo push $2 $3; }\n"
                       "step 2 0 0\n"
                       "step 3 0 1\n"
                       "step 4 1 1\n");
    run("sh solver.sh");
    settle();
    auto& source = find<QListWidget>("source");
    EXPECT_TRUE(source.isVisible());
    EXPECT_EQ(source.windowTitle(), "solver.sh:4");
    QTest::mouseClick(source.viewport(), Qt::LeftButton, {},
                      source.visualItemRect(source.item(2)).center());
    seek(0);
    press(Qt::Key_F8);
    settle();
    EXPECT_EQ(playback().step(), 2);
    EXPECT_EQ(source.windowTitle(), "solver.sh:3");
}

TEST_F(OwnSolver, RacesABuiltInOneAndStillStopsAtItsFault)
{
    openOn(labDrawing);
    choose("rival", "bfs");
    write("solver.sh", throughAWall);
    run("sh solver.sh");
    settle();
    EXPECT_EQ(playback().step(), 3);
    press(Qt::Key_Space);
    settle();
    EXPECT_THAT(textOf("rivalResult"), HasSubstr("Solved in 4 moves"));
}

TEST_F(OwnSolver, ShowsWhatTheCompilerAndTheProgramComplainOf)
{
    openOn(labDrawing);
    run("./solver", "sh -c 'echo solver.cpp:3: error: oops >&2; exit 1'");
    settle();
    EXPECT_THAT(textOf("sentence"), HasSubstr("The build failed"));
    EXPECT_THAT(report(), HasSubstr("solver.cpp:3: error: oops"));

    run("sh -c 'echo grumble >&2; exit 3'");
    settle();
    EXPECT_THAT(report(), HasSubstr("Errors:\ngrumble"));

    run("./no-such-program");
    EXPECT_THAT(takeMessage(), HasSubstr("no-such-program"));
}

TEST_F(OwnSolver, ComesFromTheCommandLineWordForWord)
{
    const std::string script = R"(echo "$0"; )" + std::string(rightSteps);
    open({.maze = {.path = "-"},
          .check = SearchKind::DepthFirst,
          .program = {"sh", "-c", script, R"(it's "odd")"},
          .file = MazeFile{labMaze()}});
    settle();
    ASSERT_TRUE(grid().track().plan().authored);
    EXPECT_EQ(find<QTableView>("studentSteps").model()->index(0, 2).data(), R"(it's "odd")");
}

TEST_F(OwnSolver, RunsOnlyWhenAsked)
{
    openOn(labDrawing);
    write("solver.sh", "echo >> runs\n" + std::string(rightSteps));
    run("sh solver.sh");
    settle();
    const qint64 asked = QFileInfo(path("runs")).size();
    ASSERT_GT(asked, 0);
    bench().editor().toggleMud({1, 1});
    trigger("undo");
    window().files().open(write("lab.txt", dedented(labDrawing)));
    settle();
    ASSERT_TRUE(window().close());
    open();
    settle();
    EXPECT_EQ(QFileInfo(path("runs")).size(), asked);
}

TEST_F(OwnSolver, EndsWithTheWindow)
{
    openOn(labDrawing);
    write("solver.sh", "echo $$ > pid.new; mv pid.new pid; exec sleep 600\n");
    run("sh solver.sh");
    ASSERT_TRUE(QTest::qWaitFor([this] { return QFile::exists(path("pid")); }, 60'000));
    ASSERT_TRUE(window().close());
    m_window.reset();
    EXPECT_NE(QProcess::execute("sh", {"-c", R"(kill -0 $(cat "$0") 2>/dev/null)", path("pid")}),
              0);
}

} // namespace
} // namespace clew::ui
