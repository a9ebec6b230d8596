// The lab lets students draw as they like, so the verdict must not depend on the style.

#include "algorithms/Generate.h"
#include "check/printout/CheckPrintout.h"
#include "maze/Statistics.h"
#include "text/Text.h"

#include <gmock/gmock.h>

namespace clew {
namespace {

enum class Posts { All, BesideBars, BesideWalls, None };

struct Hand {
    const char* name;
    std::string post = "|";
    std::string wall = "---";
    std::string star = " * ";
    std::string bar = "|";
    Posts posts = Posts::All;
    int cellLines = 1;
    bool ownBars = false;  ///< Each cell draws both its sides.
    bool ownWalls = false; ///< Each cell draws its own top and bottom.
};

std::string drawnBy(const Hand& hand, const Maze& maze, const std::function<bool(Cell)>& starred)
{
    const auto closed = [&](Cell cell, Direction side) {
        return (maze.contains(cell) && !maze.isOpen(cell, side)) ||
               (maze.contains(neighbour(cell, side)) &&
                !maze.isOpen(neighbour(cell, side), opposite(side)));
    };
    const std::string noBar(decoded(hand.bar).size(), ' ');
    const std::string noWall(hand.star.size(), ' ');
    const auto postAt = [&](int row, int col) {
        const bool bars =
            closed({row, col}, Direction::West) || closed({row - 1, col}, Direction::West);
        const bool walls =
            closed({row, col}, Direction::North) || closed({row, col - 1}, Direction::North);
        const bool shown = hand.posts == Posts::All || (hand.posts == Posts::BesideBars && bars) ||
                           (hand.posts == Posts::BesideWalls && walls);
        return shown ? hand.post : noBar;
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
            [&](int col) { return closed({row, col}, Direction::North) ? hand.wall : noWall; });
    };
    std::string text = wallsAbove(0);
    for (int row = 0; row < maze.rows(); ++row) {
        text += hand.ownWalls && row > 0 ? wallsAbove(row) : "";
        for (int part = 0; part < hand.cellLines; ++part) {
            const bool middle = part == hand.cellLines / 2;
            text += line(
                [&](int col) { return closed({row, col}, Direction::West) ? hand.bar : noBar; },
                [&](int col) { return middle && starred({row, col}) ? hand.star : noWall; });
        }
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
            {.name = "a box for each cell", .ownBars = true, .ownWalls = true},
            {.name = "short dashes, no posts", .wall = " - ", .posts = Posts::None},
            {.name = "dotted walls, no posts", .wall = "- -", .posts = Posts::None},
            {.name = "narrow, no posts", .wall = "-", .star = "*", .posts = Posts::None},
            {.name = "hashes for posts", .post = "#"},
            {.name = "dots for posts", .post = ".", .wall = "___"},
            {.name = "stars for posts", .post = "*", .wall = "___"},
            {.name = "tall cells", .cellLines = 3},
            {"a grid of hashes", "#", "#", "*", "#"},
            {"spaced hashes", "#", " # ", " * ", "#"},
            {"hashes round wide cells", "#", "###", " * ", "#"},
            {"hashes for bars", "#", "---", " * ", "#"},
            {"hashes between plus signs", "+", "###", " * ", "#"},
            {"a grid of X", "X", "X", "*", "X"},
            {"doubled blocks", "██", "██", "* ", "██"}};
}

/// The faults in a drawing without stars followed by one with stars. The `missing` cell lacks its
/// star.
std::string faultNames(const Hand& hand, const Maze& maze, const std::string& between,
                       std::optional<Cell> missing = {},
                       const std::string& after = "Done.\n----------\n")
{
    const CellNumbers distances = distancesFrom(maze, maze.start());
    const auto distance = [&](Cell cell) { return distances[slot(maze.grid().indexOf(cell))]; };
    const auto visited = [&](Cell cell) {
        return distance(cell) <= distance(maze.goals().front()) && cell != missing;
    };
    const std::string output = "Rows? Columns? " + drawnBy(hand, maze, [](Cell) { return false; }) +
                               between + drawnBy(hand, maze, visited) + after;
    std::string names;
    const Verdict verdict = checkPrintout(output, {});
    for (const Failure& failure : verdict.parts[0].failures) {
        names += std::string(nameOf(failure.fault)) + ' ';
    }
    return names;
}

TEST(DrawingStyles, ACorrectMazePassesInEachAndOneMissingStarIsSeen)
{
    for (const Hand& hand : everyHand()) {
        Seed seed = 0;
        for (const std::string& between : std::vector<std::string>{
                 "", "\n", "Solved:\n", "Solved: ", std::string(81, '=') + '\n', "**** BFS ****\n",
                 "Solving...", "> ", "Решение:\n", std::string(90, '#') + '\n'}) {
            SCOPED_TRACE(hand.name + (" after " + between));
            const Maze maze = generate({{5, 20}, "backtracker", ++seed});
            EXPECT_EQ(faultNames(hand, maze, between), "");
            EXPECT_EQ(faultNames(hand, maze, between, maze.size().lastCell()), "stars ");
        }
    }
}

TEST(DrawingStyles, WhatFollowsTheDrawingIsNoPartOfIt)
{
    for (const Hand& hand : everyHand()) {
        Seed seed = 0;
        for (const std::string& after : std::vector<std::string>{
                 "Legend: * visited, | wall, # wall\n", "(0,0) -> (0,1)\n",
                 "\n ###  #   #\n#   # #  #\n#   # ###\n#   # #  #\n ###  #   #\n",
                 "\n#########\n#       #\n#########\n", std::string(81, '#') + '\n',
                 "\n##########\n# Thanks #\n##########\n",
                 "\n+--------+\n| Thanks |\n+--------+\n"}) {
            SCOPED_TRACE(hand.name + (" before " + after));
            const Maze maze = generate({{5, 20}, "backtracker", ++seed});
            EXPECT_EQ(faultNames(hand, maze, "\n", {}, after), "");
            EXPECT_EQ(faultNames(hand, maze, "\n", maze.size().lastCell(), after), "stars ");
        }
    }
}

TEST(DrawingStyles, SmallMazesAreReadWithCellsOfTheRightSize)
{
    for (const Hand& hand : everyHand()) {
        for (Seed seed = 0; seed < 30; ++seed) {
            const int rows = 2 + static_cast<int>(seed % 3);
            const int cols = 2 + static_cast<int>(seed % 5);
            const Maze maze = generate({{rows, cols}, "backtracker", seed});
            SCOPED_TRACE(hand.name + (", seed " + std::to_string(seed)));
            EXPECT_EQ(faultNames(hand, maze, "\n"), "");
            EXPECT_EQ(faultNames(hand, maze, "\n", maze.size().lastCell()), "stars ");
        }
    }
}

TEST(DrawingStyles, ALetterMayStandInPlaceOfAStar)
{
    const auto drawing = [](const std::string& upper, const std::string& lower) {
        return "|---|---|\n" + upper + "\n|---|   |\n" + lower + "\n|---|---|\n";
    };
    EXPECT_TRUE(checkPrintout(drawing("  S   * |", "|     E  "), {}).passed());
    EXPECT_THAT(
        checkPrintout(drawing("  S     |", "|     E  "), {}).parts[0].failures.at(0).message,
        testing::HasSubstr("no stars"));
    const Verdict outside = checkPrintout(drawing("S *   * |", "|       E"), {});
    EXPECT_EQ(outside.parts[0].failures.at(0).fault, Fault::Stars);
}

TEST(DrawingStyles, StarsMayStandAmongTheUnderscoresOfTheFloors)
{
    const std::string top = " ___ ___ \n"
                            " _*_  * |\n";
    EXPECT_TRUE(checkPrintout(top + "|___ _*_ \n", {}).passed());
    EXPECT_EQ(checkPrintout(top + "|_*_ _*_ \n", {}).parts[0].failures.at(0).fault, Fault::Stars);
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

TEST(DrawingStyles, UnreadableStarsDoNotFallBackToTheEarlierDrawing)
{
    const Hand hand{.post = "-"};
    const Maze maze = generate({{5, 20}, "backtracker", 1});
    const std::string bare = drawnBy(hand, maze, [](Cell) { return false; });
    const std::string topless = drawnBy(hand, maze, [](Cell) { return true; }).substr(82);
    const Verdict report = checkPrintout(bare + "Solved:\n" + topless, {});
    EXPECT_EQ(report.parts[0].failures.at(0).fault, Fault::NoMaze);
}

TEST(DrawingStyles, AnIncompleteGridDoesNotFallBackToTheEarlierOne)
{
    const std::string whole =
        drawnBy({"", "#", "#", "*", "#"}, generate({{5, 20}, "backtracker", 1}),
                [](Cell) { return false; });
    for (std::size_t lines = 3; lines < 11; ++lines) {
        const Verdict report = checkPrintout(whole + "Solved:\n" + whole.substr(0, 42 * lines), {});
        ASSERT_FALSE(report.passed()) << lines;
        EXPECT_EQ(report.parts[0].failures.at(0).fault, Fault::NoMaze) << lines;
    }
}

TEST(DrawingStyles, AnIncompleteDrawingDoesNotFallBackToTheEarlierOne)
{
    const std::string whole =
        drawnBy({}, generate({{5, 20}, "backtracker", 1}), [](Cell) { return false; });
    for (std::size_t lines = 1; lines < 11; ++lines) {
        const Verdict report = checkPrintout(whole + "Solved:\n" + whole.substr(0, 82 * lines), {});
        ASSERT_FALSE(report.passed()) << lines;
        EXPECT_EQ(report.parts[0].failures.at(0).fault, Fault::NoMaze) << lines;
    }
}

} // namespace
} // namespace clew
