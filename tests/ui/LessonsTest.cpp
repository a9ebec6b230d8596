#include "Window.h"

#include "algorithms/Solve.h"
#include "ui/Files.h"
#include "ui/lessons/Lessons.h"

#include <QDir>
#include <QMenu>
#include <QPlainTextEdit>

namespace clew::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Teaching : public Window {
protected:
    /// A lesson on a corridor of two cells.
    QString writeLesson(const QString& name, const std::string& lines) const
    {
        return write(name, "clew 1\nsize 1 2\nstart 0 0\ngoal 0 1\n" + lines + "sides\n48\nend\n");
    }

    void page(Qt::Key key) const
    {
        press(key);
        settle();
    }
};

TEST_F(Teaching, ALessonPutsBackAllThatWasOnScreen)
{
    openOn({6, 7});
    const Maze taught = maze();
    choose("solver", "bfs");
    choose("rival", "dfs");
    choose("order", "ESWN");
    choose("overlay", "Distance");
    const SearchChoice search = bench().choices().search;
    const Narration& narration = search.solver.narration();
    playback().toggleBreakpoint({3, 4});
    playback().toggleBreakpoint(narration, narration.pseudocode[2].id);
    stepTo(12);
    whenAsked<QDialog>([this](QDialog& dialog) {
        dialog.findChild<QPlainTextEdit*>()->setPlainText("Why is <b>(3, 4)</b>\nnot next?");
        pick(path("week 5.2"));
        dialog.accept();
    });
    trigger("saveLesson");

    open({.maze = {.rows = 2}});
    window().files().open(path("week 5.2.clew"));
    settle();
    EXPECT_EQ(maze(), taught);
    EXPECT_EQ(bench().choices().search, search);
    EXPECT_EQ(playback().step(), 12);
    EXPECT_EQ(window().inspection().shading(), Shading::Distance);
    EXPECT_THAT(playback().breakpointsFor(narration).cells, ElementsAre(Cell{3, 4}));
    EXPECT_THAT(playback().breakpointsFor(narration).lines,
                ElementsAre(narration.pseudocode[2].id));
    EXPECT_EQ(textOf("caption"), "Why is <b>(3, 4)</b>\nnot next?");
    EXPECT_EQ(find<QLabel>("caption").textFormat(), Qt::PlainText);
    EXPECT_TRUE(showsAFreshReplay());

    click("generateButton");
    waitForPicture();
    EXPECT_EQ(bench().choices().search, SearchChoice());
    EXPECT_EQ(window().inspection().shading(), Shading::None);
    EXPECT_TRUE(playback().breakpointsFor(narration).empty());
    EXPECT_FALSE(find<QLabel>("caption").isVisible());
}

TEST_F(Teaching, ABadLineIsNamedAndSurvivesASave)
{
    open();
    const QString file = writeLesson("a.clew", "solver mine\nrace bfs\nstep 1\n");
    window().files().open(file);
    settle();
    EXPECT_EQ(maze().size(), (Size{1, 2}));
    EXPECT_THAT(textOf("banner"), HasSubstr("line 5: unknown solver 'mine'"));
    EXPECT_EQ(playback().trackCount(), 2);
    bench().editor().toggleMud({0, 1});
    trigger("save");
    EXPECT_THAT(read("a.clew"), HasSubstr("solver mine\nrace bfs\nstep 1\nsides\n48\ncosts"));
}

TEST_F(Teaching, OpensPausedAtTheStepAskedForWhateverTheLessonSays)
{
    open({.maze = {.seed = 3}, .step = 40});
    settle();
    EXPECT_EQ(playback().step(), 40);
    EXPECT_TRUE(showsAFreshReplay());

    const std::string file = writeLesson("a.clew", "solver bfs\nstep 1\n").toStdString();
    open({.maze = {.path = file},
          .search = {.solver = &solverNamed("astar")},
          .file = readMazeFile(file),
          .step = 2});
    settle();
    EXPECT_EQ(playback().step(), 2);
    EXPECT_EQ(bench().choices().search.solver.name(), "astar");
}

TEST_F(Teaching, AClickerGoesThroughAFolderInTheOrderOfItsNames)
{
    writeLesson("Lesson 10.clew", "caption last\n");
    writeLesson("lesson 2.clew", "caption first\nstep 1\n");
    write("lesson 3.clew", "clew 1\n");
    write("._lesson 2.clew", "");
    open({.lessons = lessonFilesIn(path({}).toStdString())});
    settle();
    EXPECT_TRUE(window().isPresenting());
    EXPECT_EQ(textOf("caption") + textOf("captionPlace"), "first1 of 3");
    page(Qt::Key_PageUp);
    page(Qt::Key_PageUp);
    EXPECT_EQ(playback().step(), 0);
    for (Step step = 1; step <= playback().lastStep(); ++step) {
        page(Qt::Key_PageDown);
        EXPECT_EQ(playback().step(), step);
    }
    page(Qt::Key_PageDown);
    EXPECT_THAT(takeMessage(), HasSubstr("lesson 3.clew"));
    page(Qt::Key_PageDown);
    EXPECT_EQ(textOf("caption") + textOf("captionPlace"), "last3 of 3");
    EXPECT_EQ(playback().step(), 0);
}

TEST_F(Teaching, EachExampleMakesItsPoint)
{
    open();
    std::map<QString, std::vector<Solution>> results;
    const auto actions = find<QMenu>("examples").actions();
    for (const QString& example : Lessons::examples()) {
        actions.at(std::ssize(results))->trigger();
        waitForPicture();
        const QString name = QFileInfo(example).baseName().mid(2);
        EXPECT_THAT(actions.at(std::ssize(results))->text().toStdString(),
                    testing::EndsWith("  " + textOf("captionTitle")));
        EXPECT_FALSE(find<QLabel>("banner").isVisible()) << textOf("banner");
        EXPECT_EQ(bench().showing(), Workbench::Showing::Search);
        for (const SolverChoice runner : bench().choices().search.runners()) {
            results[name].push_back(solve(maze(), runner.builtIn()));
        }
        EXPECT_EQ(solve(maze(), solverNamed("bfs")).solved(), name != "no-route");
    }
    EXPECT_GT(results["stack"].at(0).visited, results["stack"].at(0).moves() + 5);
    EXPECT_EQ(results["recursion"].at(0).visited, results["recursion"].at(1).visited);
    EXPECT_EQ(results["marks"].at(0).outcome, Outcome::GaveUp);
    EXPECT_GT(results["queue"].at(0).moves(), 2 * results["queue"].at(1).moves());
    EXPECT_GT(results["two-queues"].at(0).visited, 2 * results["two-queues"].at(1).visited);
    EXPECT_LT(results["priority-queue"].at(0).moves(), results["priority-queue"].at(1).moves());
    EXPECT_GT(results["priority-queue"].at(0).cost, results["priority-queue"].at(1).cost);
    EXPECT_GT(results["greedy"].at(0).moves(), 2 * results["greedy"].at(1).moves());
    EXPECT_GT(results["astar"].at(0).visited, 2 * results["astar"].at(1).visited);
}

} // namespace
} // namespace clew::ui
