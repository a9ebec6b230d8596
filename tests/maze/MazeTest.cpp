#include "maze/Statistics.h"
#include "support/Drawn.h"
#include "support/ErrorOf.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Maze, OpeningAWallOpensItFromBothSides)
{
    Maze maze({2, 2});
    maze.open({0, 0}, Direction::South);
    EXPECT_EQ(maze.passages(Cell{1, 0}), Sides(Direction::North));
    maze.close({1, 0}, Direction::North);
    EXPECT_EQ(maze, Maze({2, 2}));
}

TEST(Maze, AGapIsOpenButIsNoPassage)
{
    Maze maze({1, 1});
    maze.placeLabEndpoints();
    EXPECT_EQ(maze.openSides({0, 0}), Sides(Direction::West).with(Direction::East));
    EXPECT_TRUE(maze.passages(Cell{0, 0}).empty());
}

TEST(Maze, AMovedEndpointClosesItsGap)
{
    Maze maze({2, 2}, Fill::Open);
    maze.placeLabEndpoints();
    maze.moveStart({0, 0});
    EXPECT_EQ(maze.gaps().size(), 2U);
    maze.moveStart({1, 0});
    EXPECT_THAT(maze.gaps(), ElementsAre(Gap{{1, 1}, Direction::East}));
    maze.moveGoals({{0, 1}});
    EXPECT_THAT(maze.gaps(), IsEmpty());
}

TEST(Maze, RefusesEndpointsOutsideOrInAWall)
{
    Maze maze({2, 2});
    maze.setGround({1, 1}, Ground::Solid);
    EXPECT_EQ(
        errorOf([&] { maze.setStart(Cell{2, 0}); }),
        "the start (2, 0) is outside the maze, whose rows run from 0 to 1 and columns from 0 to 1");
    EXPECT_EQ(
        errorOf([&] { maze.setGoals({{0, -1}}); }),
        "the goal (0, -1) is outside the maze, whose rows run from 0 to 1 and columns from 0 to 1");
    EXPECT_EQ(errorOf([&] { maze.setGoals({{1, 1}}); }),
              "the goal (1, 1) is inside a wall; choose an open cell");
}

TEST(Grid, FindsTheCellOfAnIndexAtEveryWidth)
{
    for (int cols = 1; cols <= maxSide; ++cols) {
        const auto rows = static_cast<int>(std::min<std::int64_t>(maxCells / cols, maxSide));
        const Grid grid({rows, cols});
        for (const Cell cell : {Cell{0, 0}, {rows, -1}, {rows - 1, cols}, {rows, cols}}) {
            ASSERT_EQ(grid.cellAt(grid.indexOf(cell)), cell);
        }
    }
}

TEST(Maze, RefusesSizesPastTheLimits)
{
    EXPECT_EQ(errorOf([] { return Maze({0, 5}); }),
              "a maze cannot be 0 x 5: rows and columns must each be from 1 to 65,535");
    EXPECT_EQ(errorOf([] { return Maze({1, 65'536}); }),
              "a maze cannot be 1 x 65536: rows and columns must each be from 1 to 65,535");
    EXPECT_EQ(errorOf([] { return Maze({16'385, 16'384}); }),
              "a 16385 x 16384 maze has 268,451,840 cells, but the limit is 268,435,456");
}

TEST(Maze, HasNoCostsOnceTheLastIsTakenBack)
{
    Maze maze({2, 2});
    maze.setCost({1, 1}, mudCost);
    EXPECT_TRUE(maze.hasCosts());
    maze.setCost({1, 1}, plainCost);
    EXPECT_EQ(maze, Maze({2, 2}));
}

TEST(Maze, BlocksJoinTheFloorCellsThatTouch)
{
    Maze maze = Maze::fromBlocks({2, 2}, [](int row, std::span<Ground> cells) {
        cells[0] = row == 1 ? Ground::Solid : Ground::Floor;
        cells[1] = Ground::Floor;
    });
    maze.setStart(Cell{0, 0});
    maze.setGoals({{1, 1}});
    EXPECT_EQ(maze, drawn(R"(
        |---|---|
        |       |
        |---|   |
        | # |   |
        |---|---|)"));
}

TEST(Statistics, CountsLoopsRegionsAndDeadEnds)
{
    const Maze maze = drawn(R"(
        |---|---|---|---|
                    | # |
        |   |   |---|---|
        |     5 |
        |---|---|---|---|)");
    const Statistics statistics = statisticsOf(maze);
    EXPECT_EQ(statistics.floorCells, 7);
    EXPECT_EQ(statistics.regions, 2);
    EXPECT_EQ(statistics.loops, 1);
    EXPECT_EQ(statistics.deadEnds, 3);
    EXPECT_EQ(statistics.junctions, 1);
    EXPECT_EQ(statistics.muddyCells, 1);
    EXPECT_FALSE(statistics.perfect());

    const auto at = [&](const CellNumbers& numbers, Cell cell) {
        return numbers[slot(maze.grid().indexOf(cell))];
    };
    EXPECT_EQ(at(distancesFrom(maze, {1, 0}), {0, 2}), 3U);
    EXPECT_EQ(at(distancesFrom(maze, {1, 0}), {1, 2}), noNumber);
    EXPECT_EQ(at(regionsOf(maze), {1, 3}), 1U);
}

} // namespace
} // namespace clew
