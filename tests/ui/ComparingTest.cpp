#include "Window.h"

#include "algorithms/Solve.h"
#include "ui/model/Examples.h"
#include "ui/panels/TablePanels.h"

#include <QMenu>

namespace clew::ui {
namespace {

using testing::ElementsAre;
using Comparing = Window;

TEST_F(Comparing, ARaceSharesOneTimelineAndOneZoom)
{
    openOn(labDrawing);
    choose("rival", "bfs");
    solveToEnd();
    EXPECT_EQ(textOf("result"), "Solved in 4 moves\nvisited 9 of 9 cells");
    EXPECT_EQ(textOf("rivalResult"), "Solved in 4 moves\nvisited 9 of 9 cells");
    EXPECT_LT(playback().track(0).timeline().lastStep(), playback().lastStep());
    seek(4);
    trigger("zoomIn");
    EXPECT_EQ(playback().track(1).timeline().step(), 4);
    EXPECT_EQ(find<MazeGridWidget>("rivalMaze").viewport().cellSize(),
              grid().viewport().cellSize());
    EXPECT_TRUE(showsAFreshReplay());
    QTest::mouseClick(&find<MazeGridWidget>("rivalMaze"), Qt::LeftButton);
    EXPECT_THAT(entries(), ElementsAre("front (1, 0)", "back (0, 1)"));
}

TEST_F(Comparing, BothMazesOfARaceStayOneSizeAsTheirLegendsChange)
{
    openOn(labDrawing);
    choose("rival", "dfs");
    for (const char* solver : {"bidirectional", "dfs"}) {
        choose("solver", solver);
        settle();
        QApplication::processEvents();
        EXPECT_EQ(find<MazeGridWidget>("rivalMaze").height(), grid().height()) << solver;
    }
}

TEST_F(Comparing, TablesCompareTheSolversAndDescribeTheMaze)
{
    openOn(labDrawing);
    press(Qt::CTRL | Qt::Key_T);
    auto& compare = find<MazeTable>("compare");
    auto& facts = find<MazeTable>("facts");
    ASSERT_TRUE(QTest::qWaitFor([&] { return compare.topLevelItemCount() > 0; }));
    EXPECT_EQ(compare.topLevelItemCount(), std::ssize(solvers()));
    EXPECT_EQ(compare.topLevelItem(1)->text(0), "Breadth-first");
    EXPECT_EQ(compare.topLevelItem(1)->text(3), "9");
    press(Qt::CTRL | Qt::Key_I);
    ASSERT_TRUE(QTest::qWaitFor([&] { return facts.topLevelItemCount() > 0; }));
    EXPECT_FALSE(compare.isVisible());
    EXPECT_EQ(facts.findItems("Perfect", {}).at(0)->text(1), "yes");
}

TEST_F(Comparing, EachExampleMakesItsPoint)
{
    open();
    std::map<std::string_view, std::vector<Solution>> results;
    const auto actions = find<QMenu>("examples").actions();
    for (const Example& example : examples()) {
        actions.at(std::ssize(results))->trigger();
        waitForPicture();
        EXPECT_EQ(find<QLabel>("banner").text(), example.point);
        EXPECT_EQ(bench().showing(), Workbench::Showing::Search);
        for (const SolverChoice runner : bench().choices().search.runners()) {
            results[example.name].push_back(solve(maze(), runner.builtIn()));
        }
        EXPECT_EQ(solve(maze(), solverNamed("bfs")).solved(), example.name != "walled-off");
    }
    click("generateButton");
    waitForPicture();
    EXPECT_EQ(bench().choices().search, SearchChoice());
    EXPECT_GT(results["long-way"].at(0).moves(), 2 * results["long-way"].at(1).moves());
    EXPECT_LT(results["mud"].at(0).moves(), results["mud"].at(1).moves());
    EXPECT_GT(results["mud"].at(0).cost, results["mud"].at(1).cost);
    EXPECT_GT(results["trap"].at(0).moves(), 2 * results["trap"].at(1).moves());
    EXPECT_EQ(results["island"].at(0).outcome, Outcome::GaveUp);
    EXPECT_GT(results["field"].at(0).visited, 2 * results["field"].at(1).visited);
    EXPECT_GT(results["meeting"].at(0).visited, 2 * results["meeting"].at(1).visited);
}

} // namespace
} // namespace clew::ui
