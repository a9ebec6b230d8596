#include "maze/Shape.h"
#include "maze/Ends.h"
#include "support/Drawn.h"
#include "support/ErrorOf.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using testing::ElementsAre;

std::vector<std::string> rowsIn(const Mask& mask)
{
    std::vector<std::string> rows(mask.size().rows, std::string(mask.size().cols, 'X'));
    for (const auto [row, first, end] : mask.spans()) {
        rows[row].replace(first, end - first, end - first, '.');
    }
    return rows;
}

TEST(Shape, ARingFillsItsGrid)
{
    EXPECT_THAT(
        rowsIn(Shape::named("ring").maskAt({7, 7})),
        ElementsAre("XX...XX", "X.....X", "..XXX..", "..XXX..", "..XXX..", "X.....X", "XX...XX"));
}

TEST(Shape, EveryNamedOneIsWholeAndTheSameLeftAndRightFromFiveCellsUp)
{
    for (const std::string& name : shapeNames()) {
        for (int rows = 5; rows <= 40; ++rows) {
            for (int cols = 5; cols <= 40; ++cols) {
                const Mask mask = Shape::named(name).maskAt({rows, cols});
                ASSERT_GT(3 * mask.cells(), rows * cols) << name << ' ' << rows << ' ' << cols;
                for (const std::string& row : rowsIn(mask)) {
                    ASSERT_TRUE(std::equal(row.begin(), row.end(), row.rbegin())) << name;
                }
            }
        }
    }
}

TEST(Shape, KeepsItsCellsInEveryRelease)
{
    std::vector<std::int64_t> cells;
    for (const std::string& name : shapeNames()) {
        cells.push_back(Shape::named(name).maskAt({101, 300}).cells());
    }
    EXPECT_THAT(cells, ElementsAre(30300, 23816, 19614, 15136, 15150, 12896, 19742));
}

TEST(Shape, SaysWhenItsSizeIsTooSmall)
{
    EXPECT_EQ(errorOf([] { Shape::named("ring").maskAt({1, 1}); }),
              "at 1 x 1 nothing is left of the ring; ask for more rows and columns");
    EXPECT_EQ(errorOf([] { Shape::named("ring").maskAt({1, 10}); }),
              "at 1 x 10 the ring falls apart, with one piece at (0, 0) and another at (0, 7); ask "
              "for more rows and columns");
    EXPECT_EQ(errorOf([] { Shape::named("hart"); }), "unknown shape 'hart'; did you mean 'heart'?");
}

TEST(Shape, ASilhouetteKeepsItsProportionsAndLosesItsTips)
{
    // A bar with a knob, on a neck that falls between two rows of cells.
    Mask pixels({100, 100});
    for (int y = 10; y < 50; ++y) {
        pixels.add({y, 10, y == 10 ? 90 : 70});
        pixels.add({y, 80, y > 10 && y < 20 ? 90 : 80});
    }
    EXPECT_THAT(
        rowsIn(Shape::ofSilhouette(pixels).maskAt({6, 8})),
        ElementsAre("XXXXXXXX", "......XX", "......XX", "......XX", "......XX", "XXXXXXXX"));
}

TEST(Ends, GoToTheRegionWithTheLongestRoute)
{
    Maze maze = drawn(R"(
        |---|---|---|---|
                |       |
        |---|---|   |---|
        |   |           |
        |---|---|---|---|)");
    maze.close({1, 2}, Direction::East);
    moveEndsFarthest(maze);
    EXPECT_EQ(maze.start(), (Cell{0, 3}));
    EXPECT_THAT(maze.goals(), ElementsAre(Cell{1, 1}));
    EXPECT_THAT(maze.gaps(), ElementsAre());
    openEnds(maze);
    openEnds(maze);
    EXPECT_THAT(maze.gaps(),
                ElementsAre(Gap{{0, 3}, Direction::North}, Gap{{1, 1}, Direction::South}));
}

TEST(Ends, OpenABorderOfBlocks)
{
    Maze maze = Maze::fromBlocks({4, 5}, [](int row, std::span<Ground> cells) {
        std::ranges::fill(cells, row == 0 || row == 3 ? Ground::Solid : Ground::Floor);
        cells.front() = cells.back() = Ground::Solid;
    });
    maze.moveEndpoints(Cell{1, 1}, {{2, 2}});
    openEnds(maze);
    openEnds(maze);
    EXPECT_THAT(rowsIn(maze.mask()), ElementsAre("XXXXX", "....X", "X...X", "XX.XX"));
    EXPECT_TRUE(maze.isOpen({1, 1}, Direction::West));
}

} // namespace
} // namespace clew
