#include "Window.h"

namespace clew::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Editing : public Window {
protected:
    void edit(std::string_view drawing)
    {
        openOn(drawing);
        press(Qt::CTRL | Qt::Key_E);
    }
    void undo() const { press(QKeySequence(QKeySequence::Undo)[0]); }
    int undoSteps() const { return bench().document().undoStack().index(); }
};

constexpr std::string_view emptyRoom = R"(
    |---|---|---|---|
                    |
    |   |   |   |   |
    |               |
    |   |   |   |   |
    |                
    |---|---|---|---|)";

TEST_F(Editing, IsOffUntilItIsTurnedOn)
{
    openOn(labDrawing);
    drag({{1.5, 1.0}});
    EXPECT_EQ(maze(), labMaze());
}

TEST_F(Editing, AClickTogglesTheNearestWall)
{
    edit(labDrawing);
    drag({{1.5, 1.05}});
    EXPECT_TRUE(maze().isOpen({0, 1}, Direction::South));
    EXPECT_TRUE(window().isWindowModified());
    drag({{1.5, 0.95}});
    EXPECT_EQ(maze(), labMaze());
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Editing, ADragIsOneUndoStepEvenIfItEndsOutside)
{
    edit(emptyRoom);
    drag({{1.0, 1.0}, {2.2, 1.1}, {3.1, 0.9}, {40, 1}});
    EXPECT_EQ(maze(), drawn(R"(
        |---|---|---|---|
                        |
        |   |---|---|---|
        |               |
        |   |   |   |   |
        |                
        |---|---|---|---|)"));
    EXPECT_EQ(undoSteps(), 1);
    const Maze edited = maze();
    undo();
    EXPECT_EQ(maze(), drawn(emptyRoom));
    EXPECT_FALSE(window().isWindowModified());
    trigger("redo");
    EXPECT_EQ(maze(), edited);
}

TEST_F(Editing, TheRightButtonCutsThroughWalls)
{
    edit(labDrawing);
    drag({{0.5, 1.5}, {2.5, 1.5}}, Qt::RightButton);
    EXPECT_TRUE(maze().isOpen({1, 0}, Direction::East));
    EXPECT_TRUE(maze().isOpen({1, 1}, Direction::East));
}

TEST_F(Editing, TheRouteFollowsADraggedGoal)
{
    edit(labDrawing);
    solveToEnd();
    QTest::mousePress(&grid(), Qt::LeftButton, {}, grid().positionOf({2.5, 2.5}).toPoint());
    moveMouse(grid(), grid().positionOf({1.5, 2.5}), Qt::LeftButton);
    settle();
    EXPECT_EQ(hues(), "G../GG./.R.");
    QTest::mouseRelease(&grid(), Qt::LeftButton);
    EXPECT_FALSE(maze().isOpen({2, 2}, Direction::East));
    undo();
    settle();
    EXPECT_EQ(maze(), labMaze());
    EXPECT_TRUE(showsAFreshReplay());
    EXPECT_THAT(textOf("result"), HasSubstr("4 moves"));
}

TEST_F(Editing, AnEditClearsASearchThatIsUnderWay)
{
    edit(labDrawing);
    click("solveButton");
    seek(4);
    drag({{1.5, 1.0}});
    settle();
    EXPECT_EQ(hues(), ".../.../..R");
}

TEST_F(Editing, PaintsMudAndAddsAndRemovesGoals)
{
    edit(emptyRoom);
    click("mudTool");
    drag({{1.5, 1.5}, {3.5, 1.5}});
    click("goalTool");
    clickCell({0, 3});
    click("startTool");
    clickCell({2, 0});
    settle();
    EXPECT_EQ(hues(), "...R/.mmm/...R");
    EXPECT_EQ(maze().start(), (Cell{2, 0}));
    click("goalTool");
    clickCell({2, 3});
    clickCell({0, 3});
    EXPECT_THAT(maze().goals(), ElementsAre(Cell{0, 3}));
    while (undoSteps() > 0) {
        undo();
    }
    EXPECT_EQ(maze(), drawn(emptyRoom));
}

TEST_F(Editing, WorksFromTheKeyboard)
{
    edit(emptyRoom);
    for (const QKeyCombination key : {QKeyCombination(Qt::Key_Right),
                                      {Qt::Key_Right},
                                      Qt::SHIFT | Qt::Key_Down,
                                      {Qt::Key_M},
                                      {Qt::Key_Right},
                                      {Qt::Key_G},
                                      {Qt::Key_Down},
                                      {Qt::Key_B},
                                      {Qt::Key_Left},
                                      {Qt::Key_S}}) {
        press(key);
    }
    EXPECT_FALSE(maze().isOpen({0, 1}, Direction::South));
    EXPECT_EQ(maze().cost(Cell{0, 1}), mudCost);
    EXPECT_TRUE(maze().isGoal({0, 2}));
    EXPECT_TRUE(maze().isSolid(Cell{1, 2}));
    EXPECT_EQ(maze().start(), (Cell{1, 1}));
    while (undoSteps() > 0) {
        undo();
    }
    EXPECT_EQ(maze(), drawn(emptyRoom));
    press(Qt::Key_Escape);
    EXPECT_FALSE(bench().editor().isOn());
}

TEST_F(Editing, UndoBringsBackEditsThatGenerateOrASliderReplaced)
{
    edit(labDrawing);
    drag({{1.5, 1.0}});
    const Maze edited = maze();
    for (const int rows : {5, 6, 7}) {
        find<QSlider>("rowsSlider").setValue(rows);
        waitForPicture();
    }
    click("generateButton");
    waitForPicture();
    undo();
    settle();
    EXPECT_EQ(maze(), edited);
    EXPECT_EQ(find<QSpinBox>("rowsSpin").value(), 3);
    EXPECT_TRUE(window().isWindowModified());
    undo();
    EXPECT_EQ(maze(), labMaze());
}

TEST_F(Editing, ClosingAsksEvenAboutEditsThatOnlyUndoHolds)
{
    edit(labDrawing);
    drag({{1.5, 1.0}});
    const Maze edited = maze();
    click("generateButton");
    waitForPicture();
    answer({QMessageBox::Cancel});
    EXPECT_FALSE(window().close());
    EXPECT_EQ(maze(), edited);
    answer({QMessageBox::Discard});
    EXPECT_TRUE(window().close());
}

TEST_F(Editing, NewBeginsFromAnEmptyGrid)
{
    openOn({3, 4});
    trigger("new");
    settle();
    EXPECT_EQ(maze(), drawn(emptyRoom));
    EXPECT_TRUE(bench().editor().isOn());
}

} // namespace
} // namespace clew::ui
