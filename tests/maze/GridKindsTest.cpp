// What every kind of grid must keep to. A new one is tested just by being in gridKinds().

#include "maze/Recipe.h"
#include "maze/Statistics.h"
#include "support/Drawn.h"
#include "support/ErrorOf.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace clew {
namespace {

double distanceOf(Point a, Point b)
{
    return std::hypot(a.x - b.x, a.y - b.y);
}

class EveryGrid : public testing::TestWithParam<std::string> {
protected:
    EveryGrid()
    {
        const Mask all = m_layout.mask();
        for (const auto [row, first, end] : all.spans()) {
            for (int col = first; col < end; ++col) {
                m_cells.push_back({row, col});
            }
        }
    }

    const Layout m_layout{gridNamed(GetParam()), {13, 10}};
    const Maze m_open = Maze::blank(m_layout, Fill::Open);
    std::vector<Cell> m_cells;
};

TEST_P(EveryGrid, NeighboursShareOneSideAndLeadBack)
{
    for (const Cell cell : m_cells) {
        ASSERT_FALSE(m_open.passages(cell).empty());
        for (const Side side : m_open.passages(cell)) {
            const Cell beyond = m_open.across(cell, side);
            const Side back = m_open.backOf(cell, side);
            ASSERT_EQ(beyond, m_layout.kind().neighbours(cell)[ordinal(side)].cell);
            ASSERT_EQ(m_open.across(beyond, back), cell);
            ASSERT_EQ(m_open.sideTo(cell, beyond), side);
            const Layout::Edge ours = m_layout.edgeOf(cell, side);
            const Layout::Edge theirs = m_layout.edgeOf(beyond, back);
            ASSERT_LT(distanceOf(ours.from, theirs.to) + distanceOf(ours.to, theirs.from), 1e-9)
                << toString(cell) << " and " << toString(beyond);
        }
    }
}

TEST_P(EveryGrid, FindsTheCellRightUpToEachOfItsSides)
{
    const Point extent = m_layout.extent();
    for (const Cell cell : m_cells) {
        const Point centre = m_layout.centreOf(cell);
        ASSERT_EQ(m_layout.cellAt(centre), cell);
        ASSERT_LE(distanceOf(centre, m_layout.centreOf({cell.row, cell.col + 1})), 2);
        for (const Side side : m_open.sidesOf(cell)) {
            const auto [from, to] = m_layout.edgeOf(cell, side);
            ASSERT_LE(distanceOf(centre, from), 1.5);
            for (const Point edge : {from, m_layout.midway(from, to)}) {
                const Point inside{0.97 * edge.x + 0.03 * centre.x,
                                   0.97 * edge.y + 0.03 * centre.y};
                ASSERT_EQ(m_layout.cellAt(inside), cell);
                ASSERT_TRUE(inside.x > 0 && inside.y > 0 && inside.x < extent.x &&
                            inside.y < extent.y);
            }
        }
    }
}

/// So the estimate of A* never overshoots, and changes by at most one with each move.
TEST_P(EveryGrid, CountsTheMovesOfAMazeWithoutWalls)
{
    for (std::size_t place = 0; place < m_cells.size(); place += 7) {
        const CellNumbers distances = distancesFrom(m_open, m_cells[place]);
        for (const Cell cell : m_cells) {
            ASSERT_EQ(m_layout.kind().moves(cell, m_cells[place]),
                      static_cast<int>(distances[slot(m_open.grid().indexOf(cell))]))
                << toString(cell) << " to " << toString(m_cells[place]);
        }
    }
}

TEST_P(EveryGrid, HasAGapAtTheStartThatLeadsNowhere)
{
    Maze maze = m_open;
    maze.placeLabEndpoints();
    const Cell start = maze.start();
    ASSERT_EQ(maze.gapSides(start).count(), 1);
    EXPECT_EQ(maze.passages(start), m_open.passages(start));
    maze.moveStart({3, 3});
    EXPECT_TRUE(maze.gapSides(start).empty());
}

INSTANTIATE_TEST_SUITE_P(Grids, EveryGrid, testing::ValuesIn(gridNames()),
                         [](const auto& each) { return each.param; });

TEST(RoundGrid, RunsFromTheRimToTheCentre)
{
    Maze maze = Maze::blank({gridNamed("round"), {5, 99}});
    maze.placeLabEndpoints();
    EXPECT_EQ(maze.size(), (Size{5, 24}));
    EXPECT_EQ(maze.floorCells(), 1 + 6 + 12 + 24 + 24);
    EXPECT_EQ(maze.start(), (Cell{4, 0}));
    EXPECT_THAT(maze.goals(), testing::ElementsAre(Cell{0, 0}));
    EXPECT_EQ(errorOf([&] { maze.setStart(Cell{1, 6}); }),
              "the start (1, 6) is outside the maze, whose row 1 ends at column 5");
    EXPECT_EQ(errorOf([] { Layout(gridNamed("round"), {2001, 1}); }),
              "a round maze cannot have 2,001 rows: the number must be from 1 to 2,000");
}

TEST(GridShapes, KeepTheirProportionsOnAnotherGrid)
{
    const Recipe circle{.size = {20, 20}, .shape = Shape::named("circle")};
    const Recipe triangles = circle.movedTo(gridNamed("triangle"));
    EXPECT_EQ(triangles.size, (Size{20, 35}));
    EXPECT_EQ(circle.movedTo(gridNamed("hex")).size, (Size{20, 17}));
    EXPECT_EQ(triangles.movedTo(squareGrid), circle);
    EXPECT_NEAR(static_cast<double>(triangles.mask().cells()) / (20 * 35), std::numbers::pi / 4,
                0.03);
}

TEST(GridShapes, KeepOnlyCellsThatTouchOnThatGrid)
{
    // These two touch among hexagons, but among squares only at a corner.
    Mask slanted({2, 2});
    slanted.add({0, 1, 2});
    slanted.add({1, 0, 1});
    Recipe recipe{.size = {2, 2}, .shape = Shape::ofCells(slanted), .grid = "hex"};
    EXPECT_EQ(recipe.mask(), slanted);
    recipe.grid = "triangle";
    EXPECT_THAT(errorOf([&] { recipe.mask(); }), testing::HasSubstr("the mask falls apart"));
    recipe.grid = "round";
    EXPECT_EQ(errorOf([&] { recipe.mask(); }),
              "a round maze has its own outline, so it takes no shape or mask");
    EXPECT_THAT(errorOf([] { Recipe{.size = {6, 1}, .grid = "triangle"}.mask(); }),
                testing::HasSubstr("at 6 x 1 the rectangle falls apart"));
}

} // namespace
} // namespace clew
