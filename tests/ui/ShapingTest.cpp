#include "Window.h"
#include "ui/panels/ShapeBox.h"

namespace clew::ui {
namespace {

class Shaping : public Window {
protected:
    /// Three cells by three, with a margin.
    void openOnASquare()
    {
        openOn({8, 8});
        find<ShapeBox>("shape").open(write("mask.txt", "XXXXX\nX...X\nX...X\nX...X\nXXXXX\n"));
        ASSERT_TRUE(QTest::qWaitFor([this] { return maze().isShaped(); }));
        settle();
    }
};

TEST_F(Shaping, ANamedShapeIsCarvedAndSolvedOnPaper)
{
    openOn({9, 9});
    choose("generator", "kruskal");
    choose("shape", "diamond");
    settle();
    bench().carve(bench().choices().recipe);
    waitForPicture();
    seek(12);
    EXPECT_EQ(maze().floorCells(), 41);
    EXPECT_EQ(hueOf({0, 0}), Hue::White);
    solveToEnd();
    EXPECT_EQ(hueOf({0, 4}), Hue::Green);
    EXPECT_EQ(hueOf({8, 8}), Hue::White);
}

TEST_F(Shaping, AGeneratorThatCannotFollowItLeavesTheMazeAlone)
{
    openOnASquare();
    const Maze before = maze();
    choose("generator", "eller");
    settle();
    EXPECT_EQ(maze(), before);
    EXPECT_EQ(find<QComboBox>("generator").currentData(), "backtracker");
}

TEST_F(Shaping, TheEditorDrawsWallsAndNotBlocks)
{
    openOnASquare();
    press(Qt::CTRL | Qt::Key_E);
    const bool wasOpen = maze().isOpen({2, 2}, Direction::North);
    drag({{2.5, 2.0}});
    EXPECT_NE(maze().isOpen({2, 2}, Direction::North), wasOpen);
    EXPECT_EQ(maze().floorCells(), 9);
}

TEST_F(Shaping, MovingAndOpeningTheEndsAreUndoneWithTheirGaps)
{
    openOnASquare();
    const Maze before = maze();
    bench().editor().placeStart({1, 2});
    trigger("openEnds");
    const Maze opened = maze();
    EXPECT_EQ(opened.gapSides({1, 2}), Sides(Direction::North));
    trigger("farthestEnds");
    EXPECT_NE(maze(), opened);
    trigger("undo");
    EXPECT_EQ(maze(), opened);
    trigger("undo");
    trigger("undo");
    EXPECT_EQ(maze(), before);
}

} // namespace
} // namespace clew::ui
