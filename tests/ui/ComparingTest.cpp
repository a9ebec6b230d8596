#include "Window.h"

#include "ui/panels/TablePanels.h"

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

} // namespace
} // namespace clew::ui
