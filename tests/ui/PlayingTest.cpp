#include "Window.h"
#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "ui/practice/PlayMode.h"

namespace clew::ui {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

class Playing : public Window {
protected:
    void openToPlay(const std::string& grid)
    {
        open({.maze = {.rows = 4, .cols = 6, .seed = 3, .grid = grid}, .play = true});
        ASSERT_TRUE(QTest::qWaitFor([&] {
            const Walk* walk = window().play().walk();
            return walk != nullptr && walk->maze().rows() == 4;
        }));
        settle();
    }

    static constexpr const char* oneDeadEnd = R"(
        |---|---|
                |
        |   |   |
        |   |
        |---|---|)";
};

TEST_F(Playing, TheTrailIsAStackAndTheWalkIsComparedAndRaced)
{
    openOn(oneDeadEnd);
    trigger("playMaze");
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}) {
        press(key); // Only one of these meets no wall.
    }
    settle();
    EXPECT_EQ(textOf("walkMoves"), "1 move");
    EXPECT_FALSE(find<QAbstractButton>("walkRace").isEnabled());
    press(Qt::Key_Backspace);
    press(Qt::Key_D);
    settle();
    EXPECT_EQ(hueOf({1, 0}), Hue::Grey);
    EXPECT_EQ(hueOf({0, 1}), Hue::Green);
    EXPECT_THAT(entries(), ElementsAre("top (0, 1)", "bottom (0, 0)"));

    press(Qt::Key_Down);
    press(Qt::Key_Up); // The walk is over.
    settle();
    EXPECT_THAT(textOf("walkWords"), StartsWith("You reached the exit in 4 moves. The shortest "
                                                "route has 2, so you took 2 more."));
    trigger("race-bfs");
    press(Qt::Key_End);
    settle();
    EXPECT_FALSE(window().play().isOn());
    EXPECT_EQ(textOf("result"), "You reached the exit in 4 moves\nvisited 4 of 4 cells");
    EXPECT_THAT(textOf("rivalResult"), StartsWith("Solved in 2 moves"));
}

TEST_F(Playing, EveryGridIsWalkedByDragging)
{
    for (const std::string& name : gridNames()) {
        openToPlay(name);
        std::vector<QPointF> points;
        for (const Cell cell : cellsAlong(maze(), solve(maze(), solverNamed("bfs")).route)) {
            const Point centre = maze().layout().centreOf(cell);
            points.emplace_back(centre.x, centre.y);
        }
        drag(points);
        settle();
        EXPECT_THAT(textOf("walkWords"),
                    StartsWith("You reached the exit in " + std::to_string(points.size() - 1) +
                               " moves, and no route is shorter."))
            << name;
    }
}

TEST_F(Playing, TakesTurnsWithPracticeAndEndsWithSolve)
{
    openOn(oneDeadEnd);
    trigger("practise");
    trigger("playMaze");
    press(Qt::Key_Right);
    settle();
    EXPECT_FALSE(find<QAction>("practise").isChecked());
    EXPECT_FALSE(find<QLabel>("practiceReply").isVisible());
    EXPECT_EQ(textOf("walkMoves"), "1 move");
    click("walkAgain");
    EXPECT_EQ(textOf("walkMoves"), "0 moves");
    trigger("solve");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !find<QAction>("playMaze").isChecked(); }));
    EXPECT_TRUE(find<QAction>("play").isEnabled());
}

TEST(Walks, EveryPassageOfEveryGridHasAKeyOfItsOwn)
{
    int passages = 0;
    for (const GridKind* grid : gridKinds()) {
        Maze maze = Maze::blank(Layout(*grid, {9, 6}), Fill::Open);
        const Mask cells = maze.mask();
        for (const auto [row, first, end] : cells.spans()) {
            for (int col = first; col < end; ++col) {
                maze.setStart(Cell{row, col});
                const Walk walk(std::make_shared<const Maze>(maze));
                Sides reached;
                for (const double x : {-1, 0, 1}) {
                    for (const double y : {-1, 0, 1}) {
                        if (const auto sides = walk.sidesToward({x, y}); sides.size() == 1) {
                            reached = reached.with(sides[0]);
                        }
                    }
                }
                EXPECT_EQ(reached.bits(), maze.passages(walk.here()).bits())
                    << grid->name << ' ' << toString(walk.here());
                passages += reached.count();
            }
        }
    }
    EXPECT_GT(passages, 1000);
}

TEST(Walks, ALoopIsPoppedAndMudIsCounted)
{
    Maze maze({2, 3}, Fill::Open);
    maze.placeLabEndpoints();
    maze.setCost({0, 1}, mudCost);
    Walk walk(std::make_shared<const Maze>(maze));
    for (const Direction side :
         {Direction::East, Direction::South, Direction::West, Direction::North}) {
        ASSERT_TRUE(walk.go(side));
    }
    Timeline timeline = recordAll(walk.plan());
    timeline.seek(walk.step());
    EXPECT_EQ(sentenceAt(timeline, walk.plan().narration),
              "You went around a loop to (0, 0), so pop its 3 other cells.");
    EXPECT_EQ(timeline.scene().counts().size, 1);
    EXPECT_FALSE(walk.goBack());
    EXPECT_TRUE(walk.goTo({1, 2}));
    EXPECT_EQ(walk.verdict(),
              "You reached the exit in 7 moves. The shortest route has 3, so you took "
              "4 more. With the mud, your walk cost 11, and the cheapest route costs 3.");
}

TEST(Walks, AClickOnAFarCellSolvesNothing)
{
    Walk walk(std::make_shared<const Maze>(generate({.generator = "binary-tree"})));
    EXPECT_FALSE(walk.goTo({19, 19}));
    EXPECT_EQ(walk.moves(), 0);
}

} // namespace
} // namespace clew::ui
