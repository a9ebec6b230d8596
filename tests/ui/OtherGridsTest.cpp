#include "Window.h"

namespace clew::ui {
namespace {

class OtherGrids : public Window, public testing::WithParamInterface<const char*> {
protected:
    void openOnGrid()
    {
        openOn({6, 8});
        choose("grid", GetParam());
        settle();
        ASSERT_EQ(maze().layout().kind().name, GetParam());
    }

    static QPointF placeOf(Point point) { return {point.x, point.y}; }
};

TEST_P(OtherGrids, AreCarvedRacedAndRewound)
{
    openOnGrid();
    bench().carve(bench().choices().recipe);
    waitForPicture();
    seek(12);
    EXPECT_TRUE(showsAFreshReplay());
    choose("rival", "astar");
    solveToEnd();
    EXPECT_EQ(playback().track(1).scene().mark(maze().goals()[0]), Mark::Path);
    EXPECT_TRUE(showsAFreshReplay());
    seek(3);
    EXPECT_TRUE(showsAFreshReplay());

    choose("grid", "square");
    settle();
    EXPECT_EQ(maze().layout(), Layout(6, 8));
}

TEST_P(OtherGrids, EveryWallOfACellCanBeClickedOrTypedAndUndone)
{
    openOnGrid();
    const Maze before = maze();
    const Cell cell{2, 3};
    press(Qt::CTRL | Qt::Key_E);
    for (const Side side : before.sidesOf(cell)) {
        const auto [from, to] = before.layout().edgeOf(cell, side);
        drag({placeOf(before.layout().midway(from, to))});
        EXPECT_NE(maze().isOpen(cell, side), before.isOpen(cell, side));
        press(Qt::CTRL | Qt::Key_Z);
        ASSERT_EQ(maze(), before);

        window().inspection().select(cell);
        press(static_cast<Qt::Key>(Qt::Key_1 + ordinal(side)));
        EXPECT_NE(maze().isOpen(cell, side), before.isOpen(cell, side));
        press(Qt::CTRL | Qt::Key_Z);
    }
    drag({placeOf(before.layout().centreOf(before.start())),
          placeOf(before.layout().centreOf(cell))});
    EXPECT_EQ(maze().start(), cell);
    press(Qt::CTRL | Qt::Key_Z);
    EXPECT_EQ(maze(), before);
}

TEST_P(OtherGrids, AGeneratorForSquaresLeavesTheMazeAlone)
{
    openOnGrid();
    const Maze before = maze();
    choose("generator", "eller");
    settle();
    EXPECT_EQ(maze(), before);
    EXPECT_EQ(find<QComboBox>("generator").currentData(), "backtracker");
}

INSTANTIATE_TEST_SUITE_P(Grids, OtherGrids, testing::Values("hex", "triangle", "round"));

} // namespace
} // namespace clew::ui
