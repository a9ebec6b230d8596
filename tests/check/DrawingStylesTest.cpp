// The lab lets students draw as they like, so the verdict must not depend on the style.

#include "algorithms/Generate.h"
#include "check/Checks.h"
#include "maze/Statistics.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

enum class Posts { All, BesideBars, BesideWalls, None };

struct Hand {
    const char* name;
    std::string post = "|";
    std::string wall = "---";
    std::string star = " * ";
    Posts posts = Posts::All;
    bool ownBars = false;  ///< Each cell draws both its sides.
    bool ownWalls = false; ///< And its top and bottom.
};

std::string drawnBy(const Hand& hand, const Maze& maze, const std::function<bool(Cell)>& starred)
{
    const auto closed = [&](Cell cell, Direction side) {
        return (maze.contains(cell) && !maze.isOpen(cell, side)) ||
               (maze.contains(neighbour(cell, side)) &&
                !maze.isOpen(neighbour(cell, side), opposite(side)));
    };
    const auto postAt = [&](int row, int col) {
        const bool bars =
            closed({row, col}, Direction::West) || closed({row - 1, col}, Direction::West);
        const bool walls =
            closed({row, col}, Direction::North) || closed({row, col - 1}, Direction::North);
        const bool shown = hand.posts == Posts::All || (hand.posts == Posts::BesideBars && bars) ||
                           (hand.posts == Posts::BesideWalls && walls);
        return shown ? hand.post : " ";
    };
    const auto line = [&](const auto& edge, const auto& middle) {
        std::string text;
        for (int col = 0; col < maze.cols(); ++col) {
            text += edge(col) + middle(col) + (hand.ownBars ? edge(col + 1) : "");
        }
        return text + (hand.ownBars ? "" : edge(maze.cols())) + '\n';
    };
    const auto wallsAbove = [&](int row) {
        return line(
            [&](int col) { return postAt(row, col); },
            [&](int col) { return closed({row, col}, Direction::North) ? hand.wall : "   "; });
    };
    std::string text = wallsAbove(0);
    for (int row = 0; row < maze.rows(); ++row) {
        text += hand.ownWalls && row > 0 ? wallsAbove(row) : "";
        text += line(
            [&](int col) { return std::string(closed({row, col}, Direction::West) ? "|" : " "); },
            [&](int col) { return starred({row, col}) ? hand.star : "   "; });
        text += wallsAbove(row + 1);
    }
    return text;
}

std::vector<Hand> everyHand()
{
    return {{"the lab's"},
            {.name = "plus signs", .post = "+"},
            {.name = "dashes for posts", .post = "-"},
            {.name = "underscores", .wall = "___"},
            {.name = "underscores, few posts", .wall = "___", .posts = Posts::BesideBars},
            {.name = "stars on the left", .star = "*  "},
            {.name = "stars on the right", .star = "  *"},
            {.name = "posts beside bars", .posts = Posts::BesideBars},
            {.name = "posts beside walls", .posts = Posts::BesideWalls},
            {.name = "no posts", .posts = Posts::None},
            {.name = "doubled bars", .ownBars = true},
            {.name = "doubled bars, no posts", .posts = Posts::None, .ownBars = true},
            {.name = "a box for each cell", .ownBars = true, .ownWalls = true}};
}

/// The faults in a bare drawing followed by a starred one. The `missing` cell lacks its star.
std::string faultNames(const Hand& hand, const Maze& maze, const std::string& between,
                       std::optional<Cell> missing = {})
{
    const CellNumbers distances = distancesFrom(maze, maze.start());
    const auto distance = [&](Cell cell) { return distances[slot(maze.grid().indexOf(cell))]; };
    const auto visited = [&](Cell cell) {
        return distance(cell) <= distance(maze.goals().front()) && cell != missing;
    };
    const std::string output = "Rows? Columns? " + drawnBy(hand, maze, [](Cell) { return false; }) +
                               between + drawnBy(hand, maze, visited) + "Done.\n----------\n";
    std::string names;
    for (const FailedTrial& trial : checkPrintout(output, {}).failed) {
        for (const Finding& finding : trial.findings) {
            names += std::string(nameOf(finding.failure.fault)) + ' ';
        }
    }
    return names;
}

TEST(DrawingStyles, ACorrectMazePassesInEachAndOneMissingStarIsSeen)
{
    for (const Hand& hand : everyHand()) {
        Seed seed = 0;
        for (const std::string& between :
             std::vector<std::string>{"", "\n", "Solved:\n",
                                      "Solved: ", std::string(81, '=') + '\n', "**** BFS ****\n"}) {
            SCOPED_TRACE(hand.name + (" after " + between));
            const Maze maze = generate({{5, 20}, "backtracker", ++seed});
            EXPECT_EQ(faultNames(hand, maze, between), "");
            EXPECT_EQ(faultNames(hand, maze, between, maze.size().lastCell()), "stars ");
        }
    }
}

TEST(DrawingStyles, StarsMayStandAmongTheUnderscoresOfTheFloors)
{
    const std::string top = " ___ ___ \n"
                            " _*_  * |\n";
    EXPECT_TRUE(checkPrintout(top + "|___ _*_ \n", {}).allPassed());
    EXPECT_EQ(checkPrintout(top + "|_*_ _*_ \n", {}).failed.at(0).findings.at(0).failure.fault,
              Fault::Stars);
}

TEST(DrawingStyles, AnOuterWallFullOfHolesIsStillAMaze)
{
    for (const Hand& hand : everyHand()) {
        for (const auto& [row, side] : {std::pair{0, Direction::North}, {4, Direction::South}}) {
            Maze maze = generate({{5, 20}, "backtracker", 1});
            for (int col = 1; col < 19; col += 2) {
                maze.open({row, col}, side);
            }
            EXPECT_EQ(faultNames(hand, maze, "Solved:\n"), "opening ") << hand.name;
        }
    }
}

TEST(DrawingStyles, ADrawingThatIsCutShortIsNotPassedForTheOneBeforeIt)
{
    const std::string whole =
        drawnBy({}, generate({{5, 20}, "backtracker", 1}), [](Cell) { return false; });
    for (std::size_t lines = 1; lines < 11; ++lines) {
        const Report report = checkPrintout(whole + "Solved:\n" + whole.substr(0, 82 * lines), {});
        ASSERT_FALSE(report.allPassed()) << lines;
        EXPECT_EQ(report.failed[0].findings[0].failure.fault, Fault::NoMaze) << lines;
    }
}

} // namespace
} // namespace clew
