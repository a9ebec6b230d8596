#include "Window.h"
#include "ui/panels/StructurePanel.h"

namespace clew::ui {
namespace {

using Practising = Window;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* withOneDeadEnd = R"(
    |---|---|
            |
    |   |   |
    |   |
    |---|---|)";

TEST_F(Practising, KeysTakeTheStepsAndAWrongOneMovesNothing)
{
    openOn(withOneDeadEnd);
    trigger("practise");
    settle();
    EXPECT_THAT(entries(), ElementsAre("top (0, 0)"));
    EXPECT_THAT(textOf("practiceOrder"), HasSubstr("north ↑  south ↓  east →  west ←"));
    press(Qt::Key_Right);
    settle();
    EXPECT_THAT(textOf("practiceReply"), HasSubstr("south comes before east"));
    EXPECT_EQ(playback().step(), 1);

    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Backspace, Qt::Key_Right, Qt::Key_Down}) {
        press(key);
    }
    settle();
    EXPECT_EQ(textOf("practiceReply"),
              "Solved in 2 moves. You took 3 of 4 steps right at the first try.");
    EXPECT_TRUE(playback().isAtEnd());

    const Seed seed = bench().choices().recipe.seed;
    click("practiceAnother");
    ASSERT_TRUE(QTest::qWaitFor([&] { return textOf("practiceScore").empty(); }));
    settle();
    EXPECT_NE(bench().document().file().recipe->seed, seed);
    EXPECT_THAT(entries(), ElementsAre("top (0, 0)"));
}

TEST_F(Practising, ClicksTakeEitherOfTwoTiedCells)
{
    openOn(withOneDeadEnd);
    bench().chooseSearch({.solver = solverNamed("dijkstra")});
    trigger("practise");
    settle();
    for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}}) {
        clickCell(cell);
    }
    settle();
    auto& panel = find<StructurePanel>("structure");
    QTest::mouseClick(panel.viewport(), Qt::LeftButton, {}, panel.rowRect(1).center());
    settle();
    EXPECT_EQ(textOf("practiceScore"), "4 of 4 right");
    EXPECT_THAT(entries(), ElementsAre(HasSubstr("(1, 0)")));
    EXPECT_EQ(window().inspection().selected(), std::nullopt);

    click("practiceUndo");
    settle();
    EXPECT_THAT(entries(), ElementsAre(HasSubstr("(1, 0)"), HasSubstr("(0, 1)")));
}

TEST_F(Practising, OnALargeMazeTheViewGoesToTheStart)
{
    openOn(Size{300, 300});
    bench().chooseSearch({.solver = solverNamed("bfs")});
    trigger("practise");
    ASSERT_TRUE(QTest::qWaitFor([&] { return grid().viewport().cellSize() >= 16; }));
    settle();
    clickCell({0, 0});
    EXPECT_EQ(textOf("practiceScore"), "1 of 1 right");
    EXPECT_TRUE(grid().rect().contains(grid().positionOf({0.5, 0.5}).toPoint()));
}

TEST_F(Practising, TheRunCannotBePlayedAheadButSolveEndsThePractice)
{
    open({.search = {.solver = &solverNamed("bfs")}, .practice = true});
    ASSERT_TRUE(QTest::qWaitFor([&] { return !bench().job().isBusy() && playback().step() == 1; }));
    playback().seek(9);
    ASSERT_TRUE(QTest::qWaitFor([&] { return playback().step() == 1; }));
    EXPECT_THAT(entries(), ElementsAre("front (0, 0)"));

    trigger("solve");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !find<QAction>("practise").isChecked(); }));
    EXPECT_EQ(bench().showing(), Workbench::Showing::Search);
    EXPECT_FALSE(find<QLabel>("practiceReply").isVisible());
}

} // namespace
} // namespace clew::ui
