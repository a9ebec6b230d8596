#include "algorithms/Compare.h"
#include "algorithms/Runs.h"
#include "maze/Error.h"
#include "maze/Statistics.h"
#include "trace/CellStory.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

enum class Measure { Moves, Cost };

/// Bellman and Ford's relaxation, which shares nothing with the solvers that it checks.
std::optional<std::int64_t> referenceBest(const Maze& maze, Measure measure)
{
    constexpr int unreached = 1'000'000;
    std::vector<int> best(maze.size().cells(), unreached);
    const auto at = [&](Cell cell) -> int& { return best[cell.row * maze.cols() + cell.col]; };
    at(maze.start()) = 0;
    for (std::vector<Cell> changed = {maze.start()}; !changed.empty();) {
        for (const Cell cell : std::exchange(changed, {})) {
            for (const Side side : maze.passages(cell)) {
                const Cell next = maze.across(cell, side);
                const int total = at(cell) + (measure == Measure::Cost ? maze.cost(next) : 1);
                if (total < at(next)) {
                    at(next) = total;
                    changed.push_back(next);
                }
            }
        }
    }
    const int least = at(std::ranges::min(maze.goals(), {}, at));
    return least == unreached ? std::nullopt : std::optional(least);
}

testing::AssertionResult isRealRoute(const Solution& solution, const Maze& maze)
{
    std::vector<Cell> cells = cellsAlong(maze, solution.route);
    std::int64_t cost = 0;
    for (std::size_t move = 0; move < solution.route.size(); ++move) {
        if (!maze.passages(cells[move]).has(solution.route[move]) || maze.isGoal(cells[move])) {
            return testing::AssertionFailure() << "it cannot leave " << toString(cells[move]);
        }
        cost += maze.cost(cells[move + 1]);
    }
    if (!maze.isGoal(cells.back()) || cost != solution.cost) {
        return testing::AssertionFailure() << "it ends elsewhere, or costs " << cost;
    }
    std::ranges::sort(cells);
    return testing::AssertionResult(std::ranges::adjacent_find(cells) == cells.end())
           << "it enters a cell twice";
}

TEST(Solvers, AgreeWithAReferenceSearchOnThousandsOfMazes)
{
    Order order = compass;
    for (Seed seed = 0; seed < 7000; ++seed) {
        std::ranges::next_permutation(order);
        const Maze maze =
            seed >= 4000 ? wildMesh(seed)
            : seed % 8 == 0
                ? generate(
                      {{12, 15}, generators()[seed / 8 % generators().size()].name, seed, 0.6, 0.3})
                : wildMaze(seed);
        const auto fewest = referenceBest(maze, Measure::Moves);
        const auto cheapest = referenceBest(maze, Measure::Cost);
        for (const Solver& solver : solvers()) {
            const Solution solution = solve(maze, solver, order);
            const std::string& name = solver.name;
            if (name == "wall-follower" && solution.outcome == Outcome::GaveUp) {
                continue;
            }
            ASSERT_EQ(solution.outcome, fewest ? Outcome::Solved : Outcome::NoRoute)
                << name << ", seed " << seed;
            if (!fewest) {
                continue;
            }
            ASSERT_TRUE(isRealRoute(solution, maze)) << name << ", seed " << seed;
            if (name == "bfs" || name == "bidirectional") {
                ASSERT_EQ(solution.moves(), fewest) << name << ", seed " << seed;
            } else if (name == "dijkstra" || name == "astar") {
                ASSERT_EQ(solution.cost, cheapest) << name << ", seed " << seed;
            }
        }
    }
}

TEST(Solvers, AllFindTheOneRouteOfAPerfectMazeFromAnywhere)
{
    Random random(2);
    const auto anyCell = [&] {
        return Cell{static_cast<int>(random.below(9)), static_cast<int>(random.below(11))};
    };
    for (Seed seed = 0; seed < 300; ++seed) {
        Maze maze = generate({{9, 11}, generators()[seed % generators().size()].name, seed});
        maze.moveStart(anyCell());
        maze.moveGoals({anyCell()});
        const Solution expected = solved("bfs", maze);
        for (const Solver& solver : solvers()) {
            const Solution solution = solve(maze, solver);
            ASSERT_TRUE(solution.solved()) << solver.name << ", seed " << seed;
            ASSERT_EQ(solution.route, expected.route) << solver.name << ", seed " << seed;
        }
    }
}

TEST(Solvers, AllFindTheOneRouteOfAPerfectMazeOnEveryGrid)
{
    int mazes = 0;
    for (const GridKind* kind : gridKinds()) {
        for (const Generator& generator : generators()) {
            for (Seed seed = 0; seed < 5 && generator.carvesAnyGraph(); ++seed, ++mazes) {
                Maze maze =
                    generate({{8, 11}, generator.name, seed, 0, 0, {}, std::string(kind->name)});
                ASSERT_TRUE(statisticsOf(maze).perfect()) << generator.name << ' ' << kind->name;
                if (seed > 0) {
                    maze.moveStart({static_cast<int>(seed), 3});
                }
                const Solution expected = solved("bfs", maze);
                ASSERT_TRUE(expected.solved());
                for (const Solver& solver : solvers()) {
                    ASSERT_EQ(solve(maze, solver).route, expected.route)
                        << solver.name << ' ' << kind->name;
                }
            }
        }
    }
    EXPECT_GE(mazes, 4 * 6 * 5);
}

TEST(Solvers, NameTheSidesOfEachGrid)
{
    Maze hexagons = Maze::blank({gridNamed("hex"), {2, 2}}, Fill::Open);
    hexagons.placeLabEndpoints();
    EXPECT_EQ(sentencesOf(planOf("dfs", hexagons))[1],
              "North-east is a wall and north-west is a wall, so push (1, 0) to the south-east.");
    Maze rings = Maze::blank({gridNamed("round"), {2, 1}}, Fill::Open);
    rings.placeLabEndpoints();
    EXPECT_EQ(sentencesOf(planOf("dfs", rings, *parseOrder("SENW")))[1],
              "Outward right is a wall and outward left is a wall, so push (1, 1) clockwise.");
    EXPECT_EQ(sentencesOf(planOf("dfs", rings))[1],
              "Inward comes first, and is open and unvisited, so push (0, 0).");
}

TEST(Solvers, AgreeOnAMazeThatTakesManySlices)
{
    const Maze maze = generate({{700, 700}, "kruskal", 1, 0.5, 0.3});
    for (const Solver& solver : solvers()) {
        EXPECT_TRUE(solve(maze, solver).solved()) << solver.name;
    }
    EXPECT_EQ(solved("astar", maze).cost, solved("dijkstra", maze).cost);
    EXPECT_EQ(solved("bidirectional", maze).moves(), solved("bfs", maze).moves());
}

TEST(Solvers, NeedAStartAndAGoal)
{
    EXPECT_THAT([] { solved("dfs", Maze({2, 2})); },
                testing::ThrowsMessage<Error>("this maze has no start yet"));
}

Maze muddyShortcut()
{
    return drawn(R"(
        |---|---|---|
        | S   9   G |
        |   |---|   |
        |           |
        |---|---|---|)");
}

TEST(Dijkstra, GoesRoundTheMudThatBreadthFirstWadesThrough)
{
    const Maze maze = muddyShortcut();
    EXPECT_EQ(summaryOf(solved("bfs", maze), maze).joined(),
              "Solved in 2 moves at a cost of 10; visited 5 of 6 cells");
    EXPECT_EQ(lettersOf(solved("dijkstra", maze)), "SEEN");
    EXPECT_EQ(lettersOf(solved("astar", maze)), "SEEN");
    EXPECT_EQ(lettersOf(solved("greedy", maze)), "EE");
}

TEST(AStar, CrossesAnOpenRoomWithoutAWastedVisit)
{
    Maze room({30, 40}, Fill::Open);
    room.placeLabEndpoints();
    EXPECT_EQ(solved("astar", room).visited, 69);
    EXPECT_EQ(solved("dijkstra", room).visited, 1200);
}

TEST(AStar, NamesGAndHInItsSentencesItsQueueAndACellsStory)
{
    const RunPlan plan = planOf("astar", muddyShortcut());
    EXPECT_THAT(sentencesOf(plan),
                testing::IsSupersetOf(
                    {"Go east from (0, 0) to (0, 1), and add it at f = g + h = 9 + 1 = 10.",
                     "(1, 0) has the lowest f = g + h = 1 + 3 = 4: take it."}));
    Timeline timeline = recordAll(plan);
    for (const Step step : {Step{0}, Step{4}, timeline.lastStep()}) {
        timeline.seek(step);
        const CellChange added = CellStory(timeline, {0, 1}).tell().at(0);
        EXPECT_EQ(keyText(plan.narration, muddyShortcut(), {0, 1}, added.key), "9 + 1 = 10");
    }
}

TEST(Recursive, TakesTheStepsOfDepthFirstSearch)
{
    Order order = compass;
    for (Seed seed = 0; seed < 200; ++seed, std::ranges::next_permutation(order)) {
        const Maze maze = wildMaze(seed);
        ASSERT_EQ(solved("recursive", maze, order), solved("dfs", maze, order));
        ASSERT_EQ(traceOf(planOf("recursive", maze, order)), traceOf(planOf("dfs", maze, order)));
    }
}

TEST(Recursive, GoesDeeperThanTheMachinesStackCould)
{
    const Maze maze = generate({.size = {1500, 1500}, .seed = 1});
    EXPECT_GT(solved("recursive", maze).peakFrontier, 200'000);
}

TEST(WallFollower, GivesUpAfterCirclingAnIsland)
{
    const Maze maze = drawn(R"(
        |---|---|---|---|---|
        |                 G |
        |   |   |   |   |   |
        |         S         |
        |   |   |---|   |   |
        |                   |
        |   |   |   |   |   |
        |                   |
        |---|---|---|---|---|)");
    const Solution solution = solved("wall-follower", maze);
    EXPECT_EQ(solution.outcome, Outcome::GaveUp);
    EXPECT_EQ(solution.visited, 6);
    EXPECT_THAT(sentencesOf(planOf("wall-follower", maze)).back(), testing::HasSubstr("give up"));
}

TEST(WallFollower, KeepsTheWallOnItsRight)
{
    Maze room({3, 3}, Fill::Open);
    room.placeLabEndpoints();
    EXPECT_EQ(lettersOf(solved("wall-follower", room)), "SSEE");
}

TEST(DeadEndFill, FindsARouteThroughTheLoopsThatRemain)
{
    const Maze maze = drawn(R"(
        |---|---|---|---|
                        |
        |   |   |---|   |
        |       |   |   |
        |---|---|   |   |
        |
        |---|---|---|---|)");
    Replay replay(planOf("dead-end-fill", maze));
    replay.advanceToEnd();
    EXPECT_THAT(marksOf(replay.scene()), testing::ElementsAre("****", "vvx*", "xxx*"));
}

TEST(Compare, SaysWhichRoutesAreTheCheapest)
{
    const auto rows = compareSolvers(muddyShortcut());
    ASSERT_EQ(rows.size(), solvers().size());
    EXPECT_THAT(comparisonRow(rows[1]), testing::ElementsAre("bfs", "2", "10", "5", "2", "no"));
    EXPECT_THAT(comparisonRow(rows[2]),
                testing::ElementsAre("dijkstra", "4", "4", "5", "2", "yes"));
}

} // namespace
} // namespace clew
