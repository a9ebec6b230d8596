#include "algorithms/Runs.h"
#include "maze/Ends.h"
#include "maze/Statistics.h"
#include "support/ErrorOf.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using testing::ElementsAre;

Recipe recipeIn(const Mask& mask, const std::string& generator = "backtracker", Seed seed = 1)
{
    return {
        .size = mask.size(), .generator = generator, .seed = seed, .shape = Shape::ofCells(mask)};
}

using EveryGeneratorInAShape = testing::TestWithParam<std::string>;

TEST_P(EveryGeneratorInAShape, CarvesAPerfectMazeOfJustItsCellsOrNamesThoseThatCan)
{
    if (!generatorNamed(GetParam()).carvesAnyGraph()) {
        EXPECT_EQ(
            errorOf([] { generate({.generator = GetParam(), .shape = Shape::named("ring")}); }),
            GetParam() + " carves only rectangles; for a shape, choose backtracker, prim, "
                         "kruskal, wilson, aldous-broder or hunt-and-kill");
        return;
    }
    for (Seed seed = 0; seed < 300; ++seed) {
        const Mask mask = wildMask(seed);
        const Maze maze = generate(recipeIn(mask, GetParam(), seed));
        SCOPED_TRACE(testing::PrintToString(maze));
        ASSERT_TRUE(statisticsOf(maze).perfect());
        ASSERT_EQ(maze.mask(), mask);
        ASSERT_EQ(maze.start(), mask.first());
        ASSERT_THAT(maze.goals(),
                    ElementsAre(Cell{mask.spans().back().row, mask.spans().back().end - 1}));
        ASSERT_EQ(maze.gaps().size() + maze.shapeGaps().size(), 2U);
    }
}

INSTANTIATE_TEST_SUITE_P(Table, EveryGeneratorInAShape, testing::ValuesIn(namesIn(generators())),
                         afterAlgorithm);

TEST(Shaped, AFullMaskIsTheRectangle)
{
    EXPECT_EQ(generate(recipeIn(maskOf({"....", "....", "...."}))),
              generate({.size = {3, 4}, .seed = 1}));
}

TEST(Shaped, LoopsAndMudStayInside)
{
    const Recipe plain{.size = {15, 15}, .seed = 3, .shape = Shape::named("ring")};
    Recipe recipe = plain;
    recipe.braid = 1;
    recipe.mud = 0.5;
    const Maze maze = generate(recipe);
    const Statistics statistics = statisticsOf(maze);
    EXPECT_EQ(maze.mask(), generate(plain).mask());
    EXPECT_EQ(statistics.deadEnds, 0);
    EXPECT_EQ(statistics.muddyCells, (maze.floorCells() + 1) / 2);
}

TEST(Shaped, AGapFacesTheOutsideAndGoesWithItsEndpoint)
{
    Maze maze = generate(recipeIn(maskOf({"XXXXX", "X...X", "X...X", "X...X", "XXXXX"})));
    EXPECT_THAT(maze.shapeGaps(),
                ElementsAre(Gap{{1, 1}, Direction::West}, Gap{{3, 3}, Direction::East}));
    maze.moveEndpoints(Cell{1, 2}, {{2, 2}});
    EXPECT_THAT(maze.shapeGaps(), ElementsAre());
    openEnds(maze);
    EXPECT_THAT(maze.shapeGaps(), ElementsAre(Gap{{1, 2}, Direction::North}));
    maze.setGround({0, 2}, Ground::Floor);
    EXPECT_THAT(maze.shapeGaps(), ElementsAre());
    EXPECT_EQ(errorOf([&] { maze.moveStart({0, 0}); }),
              "the start (0, 0) is outside the shape; choose a cell within it");
}

std::int64_t longestRouteOf(const Maze& maze)
{
    std::int64_t longest = 0;
    const Mask mask = maze.mask();
    for (const auto [row, first, end] : mask.spans()) {
        for (int col = first; col < end; ++col) {
            for (const std::uint32_t moves : distancesFrom(maze, {row, col})) {
                longest = std::max<std::int64_t>(longest, moves == noNumber ? 0 : moves);
            }
        }
    }
    return longest;
}

TEST(FarthestEnds, AreTheLongestPuzzleOfAnyMaze)
{
    for (Seed seed = 0; seed < 80; ++seed) {
        Recipe shaped = recipeIn(wildMask(seed), "kruskal", seed);
        shaped.braid = static_cast<double>(seed % 3) / 2;
        for (Maze maze : {generate(shaped), generate({.size = {12, 12}, .seed = seed, .braid = 1}),
                          wildMaze(seed)}) {
            EXPECT_EQ(moveEndsFarthest(maze), std::nullopt);
            ASSERT_EQ(solved("bfs", maze).moves(), longestRouteOf(maze))
                << testing::PrintToString(maze);
        }
    }
}

TEST(FarthestEnds, SayWhenTheyRanOutOfVisits)
{
    Maze maze = generate({.size = {12, 12}, .seed = 2, .braid = 1});
    EXPECT_THAT(moveEndsFarthest(maze, ignoreProgress, 100),
                testing::Optional(testing::StartsWith("the ends may not be the farthest pair")));
    EXPECT_EQ(solved("bfs", maze).moves(), 27);
    EXPECT_EQ(moveEndsFarthest(maze), std::nullopt);
    EXPECT_EQ(solved("bfs", maze).moves(), 35);

    Maze perfect = generate({.size = {12, 12}});
    EXPECT_EQ(moveEndsFarthest(perfect, ignoreProgress, 0), std::nullopt);
}

TEST(Decisions, AreThoseOnTheRouteThatBreadthFirstSearchFinds)
{
    for (Seed seed = 0; seed < 300; ++seed) {
        const Maze maze = wildMaze(seed);
        const Solution solution = solved("bfs", maze);
        const std::vector<Cell> route = cellsAlong(maze, solution.route);
        const std::int64_t forks = std::count_if(route.begin(), route.end() - 1, [&](Cell cell) {
            return maze.passages(cell).count() > (cell == maze.start() ? 1 : 2);
        });
        ASSERT_EQ(decisionsOf(maze), solution.solved() ? std::optional(forks) : std::nullopt);
    }
}

TEST(CostsFrom, AgreeWithDijkstra)
{
    for (Seed seed = 0; seed < 300; ++seed) {
        Maze maze = wildMaze(seed);
        maze.setGoals({maze.goals()[0]});
        const Solution solution = solved("dijkstra", maze);
        ASSERT_EQ(costsFrom(maze, maze.start())[slot(maze.grid().indexOf(maze.goals()[0]))],
                  solution.solved() ? solution.cost : noNumber);
    }
}

} // namespace
} // namespace clew
