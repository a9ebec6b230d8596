#include "algorithms/Generate.h"
#include "check/printout/CheckPrintout.h"
#include "check/solver/Solvers.h"
#include "maze/Statistics.h"
#include "support/Drawn.h"

#include <gmock/gmock.h>

#include <deque>
#include <set>

namespace clew {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
using CellSet = std::set<Cell>;

/// "fault: message" for each fault of a printout.
std::string faultsIn(std::string_view drawing, const PrintoutRules& rules = {.wallsOnly = true})
{
    std::string text;
    const Verdict verdict = checkPrintout(dedented(drawing), rules);
    for (const Failure& failure : verdict.parts[0].failures) {
        text += std::string(nameOf(failure.fault)) + ": " + failure.message + '\n';
    }
    return text;
}

/// What a queue search visits, for every choice of order at every cell.
void everyQueueSearch(const Maze& maze, std::deque<Cell> queue, CellSet visited,
                      std::set<CellSet>& results)
{
    if (queue.empty() || maze.isGoal(queue.front())) {
        visited.insert(queue.empty() ? maze.start() : queue.front());
        results.insert(visited);
        return;
    }
    const Cell cell = queue.front();
    queue.pop_front();
    visited.insert(cell);
    std::vector<Cell> fresh;
    for (const Direction side : maze.passages(cell)) {
        const Cell next = neighbour(cell, side);
        if (!visited.contains(next) && std::ranges::count(queue, next) == 0) {
            fresh.push_back(next);
        }
    }
    std::ranges::sort(fresh);
    do {
        std::deque<Cell> longer = queue;
        longer.insert(longer.end(), fresh.begin(), fresh.end());
        everyQueueSearch(maze, longer, visited, results);
    } while (std::ranges::next_permutation(fresh).found);
}

TEST(Stars, AreAcceptedExactlyWhenSomeQueueSearchVisitsThem)
{
    Random random(4);
    int refusedTies = 0;
    for (int round = 0; round < 400; ++round) {
        const Maze maze = anyMaze(random);
        const LabEndpoints ends = {maze.start(), maze.goals().front()};
        std::set<CellSet> possible;
        everyQueueSearch(maze, {maze.start()}, {}, possible);
        const CellNumbers distances = distancesFrom(maze, maze.start());
        const auto distance = [&](Cell cell) { return distances[slot(maze.grid().indexOf(cell))]; };

        for (const CellSet& visited : possible) {
            ASSERT_FALSE(starsFault({maze, {visited.begin(), visited.end()}, ends}));
            for (const Cell changed : cellsOf(maze)) {
                CellSet stars = visited;
                if (stars.erase(changed) == 0) {
                    stars.insert(changed);
                }
                if (stars.empty()) {
                    continue;
                }
                const bool refused =
                    starsFault({maze, {stars.begin(), stars.end()}, ends}).has_value();
                ASSERT_EQ(refused, !possible.contains(stars))
                    << testing::PrintToString(maze) << testing::PrintToString(stars);
                const bool tied = changed != ends.goal && distance(changed) == distance(*ends.goal);
                refusedTies += refused && tied && distance(changed) != noNumber ? 1 : 0;
            }
        }
    }
    EXPECT_GT(refusedTies, 20);
}

/// Tries to carve exactly this maze's passages by the backtracker's rule.
bool backtrackerCanCarve(const Maze& maze, Cell cell, CellSet& marked)
{
    marked.insert(cell);
    for (const Direction side : maze.passages(cell)) {
        const Cell next = neighbour(cell, side);
        if (!marked.contains(next) && !backtrackerCanCarve(maze, next, marked)) {
            return false;
        }
    }
    return std::ranges::all_of(compass, [&](Direction side) {
        return !maze.contains(neighbour(cell, side)) || marked.contains(neighbour(cell, side));
    });
}

TEST(CarvingRule, AgreesWithTheBacktrackerItself)
{
    int refused = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        ASSERT_FALSE(carvingFault(generate({{5, 20}, "backtracker", seed})));

        Maze maze = generate({{3, 4}, "wilson", seed});
        maze.setStart(Cell{static_cast<int>(seed % 3), 0});
        CellSet marked;
        const bool possible = backtrackerCanCarve(maze, maze.start(), marked);
        ASSERT_EQ(!carvingFault(maze), possible) << testing::PrintToString(maze);
        refused += possible ? 0 : 1;
    }
    EXPECT_THAT(refused, AllOf(testing::Gt(100), testing::Lt(295)));
}

/// Stars a maze whose exit is four moves away, with a side branch of six, as `rows` show.
std::string faultsWithStars(std::string_view rows)
{
    std::string drawing = dedented(R"(
        |---|---|---|
          ?   ? | ? |
        |---|   |   |
        | ?   ?   ? |
        |   |---|   |
        | ?   ? | ?  
        |---|---|---|)");
    for (const char symbol : rows) {
        if (symbol != '/') {
            drawing[drawing.find('?')] = symbol == '*' ? '*' : ' ';
        }
    }
    const Verdict report = checkPrintout(drawing, {});
    const Failure& last = report.parts[0].failures.back();
    return last.fault == Fault::Stars ? last.message : "";
}

TEST(Stars, CommonBugsAreNamed)
{
    EXPECT_EQ(faultsWithStars("**./***/..*"), "");
    EXPECT_EQ(faultsWithStars("***/***/*.*"), "");
    EXPECT_THAT(faultsWithStars("**./.**/..*"), StartsWith("The stars mark only the route"));
    EXPECT_THAT(faultsWithStars("***/***/***"), HasSubstr("every cell that was enqueued"));
    EXPECT_THAT(faultsWithStars("**./***/..."), HasSubstr("stops beside the exit"));
    EXPECT_THAT(faultsWithStars("**./.*./..."), HasSubstr("stops too soon"));
    EXPECT_THAT(faultsWithStars("**./**./**."), HasSubstr("as a stack does"));
    EXPECT_THAT(faultsWithStars("***/**./..."),
                StartsWith("Your search goes through the wall on the east side of (0, 1)"));
    EXPECT_THAT(faultsWithStars(".../.../..."), StartsWith("The last drawing has no stars"));
}

TEST(PrintoutCheck, JudgesTheLastDrawingAmongPrompts)
{
    EXPECT_EQ(faultsIn(R"(
        Rows? Columns?
        |---|---|
        |       |
        |---|---|
        Solved:
        |---|---|
          *   *  
        |---|---|
        Bye)"),
              "");
    EXPECT_THAT(faultsIn("Rows? Columns?"), StartsWith("no-maze"));
}

TEST(PrintoutCheck, NamesEveryFaultOfTheWalls)
{
    EXPECT_THAT(faultsIn(R"(
        |---|---|---|
        |       |   |
        |   |   |---|
        |       |    
        |---|   |---|)"),
                AllOf(StartsWith("opening"), HasSubstr("no entrance on the west side of (0, 0)"),
                      HasSubstr("gap on the south side of (1, 1)"),
                      HasSubstr("unreachable: No route leads from the start to (0, 2), nor to 1 "),
                      HasSubstr("loop: The maze has 1 loop"),
                      testing::Not(HasSubstr("not-depth-first"))));
}

TEST(PrintoutCheck, NamesTheNeighbourThatWasStillFree)
{
    EXPECT_THAT(faultsIn(R"(
        |---|---|
                |
        |   |---|
        |        
        |---|---|)"),
                AllOf(StartsWith("not-depth-first"),
                      HasSubstr("from (1, 1) while its neighbour (0, 1) was still free")));
}

TEST(PrintoutCheck, TakesAnyEndsFromTheStarsWhereTheGapsDoNotTell)
{
    EXPECT_EQ(faultsIn(R"(
        |---|---|---|
        |         *  
        |---|---|   |
        | *   *   * |
        |   |---|---|)",
                       {.anyEnds = true}),
              "");
    EXPECT_THAT(faultsIn(R"(
        |---|---|
        | *   * |
        |---|   |
          *   * |
        |---|---|)",
                         {.anyEnds = true}),
                HasSubstr("no exit on the east side"));
}

TEST(PrintoutCheck, FollowsEndpointsThatACourseHasMoved)
{
    constexpr std::string_view drawing = R"(
        |---|---|
        |        
        |   |   |
            |   |
        |---|---|)";
    EXPECT_EQ(faultsIn(drawing, {{Cell{1, 0}, Cell{0, 1}}, false, true}), "");
    EXPECT_EQ(faultsIn(drawing, {.anyEnds = true, .wallsOnly = true}), "");
    EXPECT_THAT(faultsIn(drawing), StartsWith("opening"));
}

} // namespace
} // namespace clew
