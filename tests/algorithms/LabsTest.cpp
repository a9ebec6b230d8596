#include "algorithms/Runs.h"
#include "support/LabMaze.h"

#include <gmock/gmock.h>

#include <map>

namespace clew {
namespace {

using testing::ElementsAre;

Maze openRoom(Size size)
{
    Maze maze(size, Fill::Open);
    maze.placeLabEndpoints();
    return maze;
}

TEST(DepthFirst, BacksOutOfADeadEndBeforeTryingEast)
{
    EXPECT_THAT(traceOf(planOf("dfs", labMaze())),
                ElementsAre("push 0 0", "push 1 0", "push 1 1", "push 2 1", "push 2 0", "pop 2 0",
                            "pop 2 1", "pop 1 1", "pop 1 0", "push 0 1", "push 0 2", "push 1 2",
                            "push 2 2"));
    const Solution solution = solved("dfs", labMaze());
    EXPECT_EQ(lettersOf(solution), "EESS");
    EXPECT_EQ(solution.visited, 9);
    EXPECT_EQ(summaryOf(solution, labMaze()).joined(), "Solved in 4 moves; visited 9 of 9 cells");
}

TEST(DepthFirst, TriesNorthSouthEastWestUnlessToldOtherwise)
{
    EXPECT_EQ(lettersOf(solved("dfs", openRoom({3, 3}))), "SSENNESS");
    EXPECT_EQ(lettersOf(solved("dfs", openRoom({3, 3}), *parseOrder("ESWN"))), "EESS");
    EXPECT_EQ(lettersOf(solved("dfs", openRoom({3, 3}), *parseOrder("WESN"))), "EESWWSEE");
}

TEST(DepthFirst, ShowsTheStackAsThePathAndPoppedCellsAsDeadEnds)
{
    Timeline timeline = recordAll(planOf("dfs", labMaze()));
    timeline.seek(5);
    EXPECT_THAT(marksOf(timeline.scene()), ElementsAre("*..", "**.", "**."));
    timeline.seek(7);
    EXPECT_THAT(marksOf(timeline.scene()), ElementsAre("*..", "**.", "xx."));
    timeline.seek(timeline.lastStep());
    EXPECT_THAT(marksOf(timeline.scene()), ElementsAre("***", "xx*", "xx*"));
    EXPECT_EQ(timeline.scene().counts(),
              (Counts{.visited = 9, .deadEnds = 4, .size = 5, .peak = 5}));
}

TEST(DepthFirst, SaysWhyItChoseEachNeighbour)
{
    const auto sentences = sentencesOf(planOf("dfs", labMaze()));
    EXPECT_EQ(sentences.at(1), "North is a wall, so push (1, 0) to the south.");
    EXPECT_EQ(sentences.at(5), "Dead end at (2, 0): pop it and go back to (2, 1).");
    EXPECT_EQ(sentences.at(9), "North is a wall and south is visited, so push (0, 1) to the east.");
}

TEST(DepthFirst, StandsOnTheCellThatItBacksInto)
{
    const RunPlan plan = planOf("dfs", labMaze());
    Timeline timeline = recordAll(plan);
    EXPECT_EQ(currentCell(timeline, plan.narration), std::nullopt);
    timeline.seek(6);
    EXPECT_EQ(currentCell(timeline, plan.narration), (Cell{2, 1}));
}

TEST(DepthFirst, PopsEvenTheStartWhenThereIsNoRoute)
{
    const Maze maze = drawn(R"(
        |---|---|---|
                |
        |---|---|---|)");
    EXPECT_THAT(traceOf(planOf("dfs", maze)),
                ElementsAre("push 0 0", "push 0 1", "pop 0 1", "pop 0 0"));
    EXPECT_EQ(summaryOf(solved("dfs", maze), maze).joined(), "No route; visited 2 of 3 cells");
}

TEST(BreadthFirst, StopsWhenItDequeuesTheExit)
{
    EXPECT_THAT(traceOf(planOf("bfs", labMaze())),
                ElementsAre("push 0 0", "pop 0 0", "push 1 0", "push 0 1", "pop 1 0", "push 1 1",
                            "pop 0 1", "push 0 2", "pop 1 1", "push 2 1", "pop 0 2", "push 1 2",
                            "pop 2 1", "push 2 0", "pop 1 2", "push 2 2", "pop 2 0", "pop 2 2"));
    EXPECT_EQ(solved("bfs", labMaze()).visited, 9);
    EXPECT_EQ(solved("bfs", labMaze(), *parseOrder("ESWN")).visited, 8);
}

TEST(BreadthFirst, ShowsQueuedAndVisitedCellsAndThenTheRoute)
{
    Timeline timeline = recordAll(planOf("bfs", labMaze()));
    timeline.seek(6);
    EXPECT_THAT(marksOf(timeline.scene()), ElementsAre("vo.", "vo.", "..."));
    timeline.seek(timeline.lastStep());
    EXPECT_THAT(marksOf(timeline.scene()), ElementsAre("***", "vv*", "vv*"));
}

TEST(BreadthFirst, QueuesNoCellTwiceInARoomWithoutWalls)
{
    const auto trace = traceOf(planOf("bfs", openRoom({10, 10})));
    EXPECT_EQ(trace.size(), 200U);
    EXPECT_EQ(std::set(trace.begin(), trace.end()).size(), 200U);
}

/// The lab's rule taken literally, which marks a cell only when it is dequeued.
std::vector<std::string> literalDequeues(const Maze& maze, const Order& order)
{
    std::vector<std::string> firstDequeues;
    std::set<Cell> visited;
    for (std::deque<Cell> queue = {maze.start()}; !queue.empty(); queue.pop_front()) {
        const Cell cell = queue.front();
        if (visited.insert(cell).second) {
            firstDequeues.push_back("pop " + std::to_string(cell.row) + ' ' +
                                    std::to_string(cell.col));
        }
        if (maze.isGoal(cell)) {
            break;
        }
        for (const Direction side : order) {
            if (maze.passages(cell).has(side) && !visited.contains(neighbour(cell, side))) {
                queue.push_back(neighbour(cell, side));
            }
        }
    }
    return firstDequeues;
}

TEST(BreadthFirst, VisitsCellsInTheOrderOfTheLiteralRule)
{
    Order order = compass;
    for (Seed seed = 0; seed < 96; ++seed) {
        std::ranges::next_permutation(order);
        const Maze maze = generate({.size = {6, 7}, .seed = seed, .braid = 0.7});
        auto trace = traceOf(planOf("bfs", maze, order));
        std::erase_if(trace, [](const std::string& line) { return line.starts_with("push"); });
        ASSERT_EQ(trace, literalDequeues(maze, order)) << "seed " << seed;
    }
}

TEST(Backtracker, PushesAnUnmarkedNeighbourWheneverTheTopHasOneAndOtherwisePops)
{
    const Size size{5, 7};
    Timeline timeline = recordAll(carvingPlan({.size = size, .seed = 7}));
    const Scene& scene = timeline.scene();
    const auto top = [&] { return scene.maze().grid().cellAt(scene.lane().back()); };
    ASSERT_EQ(timeline.lastStep(), 2 * size.cells());
    timeline.seek(1);
    std::vector<Cell> stack = {{0, 0}};
    std::set<Cell> marked = {{0, 0}};
    while (!stack.empty()) {
        ASSERT_EQ(top(), stack.back());
        std::vector<Cell> unmarked;
        for (const Direction side : compass) {
            if (const Cell next = neighbour(top(), side);
                size.contains(next) && !marked.contains(next)) {
                unmarked.push_back(next);
            }
        }
        timeline.seek(timeline.step() + 1);
        if (unmarked.empty()) {
            EXPECT_EQ(scene.mark(stack.back()), Mark::None);
            stack.pop_back();
        } else {
            ASSERT_THAT(unmarked, testing::Contains(top()));
            EXPECT_EQ(scene.maze().passages(top()), Sides(*sideBetween(top(), stack.back())));
            EXPECT_EQ(scene.mark(top()), Mark::Carving);
            stack.push_back(top());
            marked.insert(top());
        }
        ASSERT_EQ(scene.lane().size(), stack.size());
    }
}

TEST(Backtracker, ChoosesAmongNeighboursWithEqualChance)
{
    // The third cell is (1, 1) half the time, and the walk then has three ways on.
    std::map<std::string, int> fourth;
    for (Seed seed = 0; seed < 2400; ++seed) {
        const auto trace = traceOf(carvingPlan({.size = {3, 3}, .seed = seed}));
        if (trace[1] == "push 0 1" && trace[2] == "push 1 1") {
            ++fourth[trace[3]];
        }
    }
    ASSERT_EQ(fourth.size(), 3U);
    for (const auto& [push, times] : fourth) {
        EXPECT_NEAR(times, 200, 45) << push;
    }
}

TEST(BinaryTree, OpensWestOnTopNorthOnTheLeftAndEitherElsewhere)
{
    const Maze maze = generate({.size = {60, 70}, .generator = "binary-tree", .seed = 3});
    int north = 0;
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = row == 0 ? 1 : 0; col < maze.cols(); ++col) {
            const Sides open = maze.passages({row, col});
            ASSERT_NE(open.has(Direction::North), open.has(Direction::West));
            north += row > 0 && col > 0 && open.has(Direction::North) ? 1 : 0;
        }
    }
    EXPECT_NEAR(north / (59.0 * 69.0), 0.5, 0.03);
}

} // namespace
} // namespace clew
