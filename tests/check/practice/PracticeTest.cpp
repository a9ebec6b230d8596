#include "check/practice/Practice.h"

#include "algorithms/Generate.h"
#include "support/Drawn.h"
#include "support/ErrorOf.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

using enum Direction;
using Kind = Practice::Reply::Kind;

constexpr const char* forked = R"(
    |---|---|---|
                |
    |   |   |---|
    |   |
    |---|---|---|)";

Practice practising(const char* solver, Maze maze = drawn(forked))
{
    return {std::make_shared<const Maze>(std::move(maze)), solverNamed(solver), compass};
}

Maze openField(Size size)
{
    Maze maze(size, Fill::Open);
    maze.placeLabEndpoints();
    return maze;
}

/// The message for a wrong move. The move must change nothing.
std::string refusal(Practice& practice, const std::function<Practice::Reply()>& move)
{
    const Step step = practice.step();
    const Practice::Reply reply = move();
    EXPECT_EQ(reply.kind, Kind::Wrong);
    EXPECT_EQ(practice.step(), step);
    return reply.message;
}

TEST(Practice, DepthFirstExplainsEachWrongMove)
{
    Practice dfs = practising("dfs");
    EXPECT_EQ(dfs.current(), (Cell{0, 0}));
    EXPECT_EQ(refusal(dfs, [&] { return dfs.add(West); }),
              "The maze ends to the west of (0, 0), and a search stays inside it.");
    EXPECT_EQ(refusal(dfs, [&] { return dfs.add(East); }),
              "You pushed (0, 1), but south comes before east in the order, and that way is still "
              "to be tried.");
    EXPECT_THAT(refusal(dfs, [&] { return dfs.takeNext(); }),
                testing::StartsWith("You moved on from (0, 0) without trying (1, 0), its open "
                                    "neighbour to the south."));
    EXPECT_THAT(refusal(dfs, [&] { return dfs.choose({1, 2}); }),
                testing::StartsWith("You pushed (1, 2), which is not next to (0, 0)"));
    EXPECT_EQ(dfs.add(South).kind, Kind::Right);
    EXPECT_EQ(refusal(dfs, [&] { return dfs.add(East); }),
              "You pushed (1, 1), but the cell you are exploring, (1, 0), has a wall on its east "
              "side.");
    EXPECT_EQ(refusal(dfs, [&] { return dfs.add(North); }),
              "You pushed (0, 0), but it has been visited. A search goes back by popping.");
    EXPECT_EQ(refusal(dfs, [&] { return dfs.choose({0, 0}); }),
              "You took (0, 0) from the stack, but (1, 0) is on top. Taking the oldest cell is how "
              "a queue behaves.");
    EXPECT_EQ(dfs.choose({1, 0}).message, "Dead end at (1, 0): pop it and go back to (0, 0).");
    EXPECT_EQ(dfs.score(), (Practice::Score{0, 2}));
}

TEST(Practice, BreadthFirstExploresFromTheCellThatWasDequeued)
{
    Practice bfs = practising("bfs");
    EXPECT_EQ(refusal(bfs, [&] { return bfs.add(South); }),
              "You enqueued (1, 0) before you had dequeued any cell to explore from. Take the "
              "start out of the queue first.");
    bfs.takeNext();
    EXPECT_THAT(refusal(bfs, [&] { return bfs.takeNext(); }),
                testing::StartsWith("You moved on from (0, 0) without trying (1, 0)"));
    bfs.add(South);
    EXPECT_EQ(bfs.current(), (Cell{0, 0}));
    EXPECT_EQ(refusal(bfs, [&] { return bfs.add(South); }),
              "You enqueued (1, 0), but it is in the queue already.");
    bfs.add(East);
    EXPECT_EQ(refusal(bfs, [&] { return bfs.takeEntry(1); }),
              "You took (0, 1) from the queue, but (1, 0) has waited longer. That is how a stack "
              "behaves.");
    EXPECT_EQ(bfs.score(), (Practice::Score{0, 3}));
}

TEST(Practice, ACostlierEntryIsWrongAndAnyTiedOneIsRight)
{
    for (const char* solver : {"dijkstra", "astar"}) {
        Maze maze = openField({3, 3});
        maze.moveStart({0, 1});
        maze.setCost({0, 0}, mudCost);
        for (const Cell tied : {Cell{1, 1}, Cell{0, 2}}) {
            Practice practice = practising(solver, maze);
            practice.takeNext();
            for (const Direction side : {South, East, West}) {
                ASSERT_EQ(practice.add(side).kind, Kind::Right);
            }
            EXPECT_THAT(refusal(practice, [&] { return practice.choose({0, 0}); }),
                        testing::HasSubstr(solver == std::string("astar")
                                               ? "has a lower key: 3, against 9."
                                               : "has a lower key: 1, against 5."));
            EXPECT_EQ(practice.choose(tied).kind, Kind::Right) << solver;
            EXPECT_EQ(practice.current(), tied);
            practice.undo();
            EXPECT_THAT(practice.ties(), testing::IsEmpty());
        }
    }
}

TEST(Practice, OnlyTheFirstTryCountsAndAHintLosesThePoint)
{
    Practice dfs = practising("dfs");
    dfs.add(South);
    const Practice::Reply hint = dfs.hint();
    EXPECT_EQ(hint.message, "Dead end at (1, 0): pop it and go back to (0, 0).");
    EXPECT_EQ(hint.cell, (Cell{1, 0}));
    EXPECT_EQ(dfs.step(), 2);
    dfs.takeNext();
    dfs.undo();
    dfs.undo();
    EXPECT_FALSE(dfs.canUndo());
    dfs.add(North);
    dfs.add(South);
    dfs.takeNext();
    dfs.add(East);
    dfs.add(South);
    EXPECT_EQ(dfs.add(East).message, "Solved in 3 moves.");
    EXPECT_TRUE(dfs.isFinished());
    dfs.add(North);
    EXPECT_EQ(dfs.score(), (Practice::Score{4, 5}));
    dfs.undo();
    EXPECT_FALSE(dfs.isFinished());
    EXPECT_EQ(dfs.current(), (Cell{1, 1}));
}

TEST(Practice, EndsWhenThereIsNoRouteOrNothingToDo)
{
    Maze walled({1, 2});
    walled.placeLabEndpoints();
    Practice bfs = practising("bfs", walled);
    EXPECT_EQ(bfs.takeNext().message, "No route.");
    EXPECT_TRUE(practising("dfs", openField({1, 1})).isFinished());
    EXPECT_EQ(errorOf([] { practising("greedy"); }),
              "greedy cannot be practised; choose dfs, bfs, dijkstra or astar");
}

TEST(Practice, RandomMovesKeepToThePlanAndFindTheCheapestRoute)
{
    for (const Solver& solver : solvers()) {
        for (Seed seed = 0; solver.byHand && seed < 12; ++seed) {
            const auto maze = std::make_shared<const Maze>(
                generate({.size = {4, 5}, .seed = seed, .braid = 1, .mud = 0.1 * (seed % 3)}));
            Practice practice(maze, solver, compass);
            Random random(seed);
            for (int tries = 0; !practice.isFinished(); ++tries) {
                ASSERT_LT(tries, 20'000) << solver.name;
                const auto roll = random.below(41);
                if (roll == 40) {
                    practice.undo();
                } else if (roll % 2 == 0) {
                    practice.add(compass[roll / 2 % 4]);
                } else {
                    practice.takeEntry(roll / 2 %
                                       std::max<std::int64_t>(practice.scene().counts().size, 1));
                }
            }
            Replay replay(practice.plan());
            replay.advanceToEnd();
            EXPECT_EQ(replay.step(), practice.step());
            EXPECT_TRUE(replay.scene() == practice.scene());
            const Solution usual = solve(*maze, solver);
            if (maze->hasCosts()) {
                EXPECT_THAT(practice.sentence(),
                            testing::EndsWith("cost of " + std::to_string(usual.cost) + "."));
            } else {
                EXPECT_EQ(practice.sentence(), summaryOf(usual, *maze).outcome + ".");
            }
        }
    }
}

} // namespace
} // namespace clew
