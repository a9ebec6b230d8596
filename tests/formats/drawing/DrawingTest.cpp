#include "formats/Samples.h"

#include "formats/drawing/LastDrawing.h"

#include <fmt/core.h>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct DrawingLook {
    const char* name;
    const char* drawing;
};

class LabMazeDrawn : public testing::TestWithParam<DrawingLook> {};

TEST_P(LabMazeDrawn, ReadsAsTheSameMaze)
{
    EXPECT_EQ(readMaze(dedented(GetParam().drawing), "maze.txt").maze, labMaze());
}

const DrawingLook styles[] = {
    {"AfterAPrompt", R"(
        How many columns? |---|---|---|
                    |
        |   |---|   |
        |       |   |
        |---|   |   |
        |       |
        |---|---|---|
        Done - 9 cells.)"},
    {"DoubledBars", R"(
        |---||---||---|
          *    *    * |
        |   ||---||   |
        |        || * |
        |---||   ||   |
        |        || *
        |---||---||---|)"},
    {"MissingPosts", R"(
        |---|---|---|
                    |
             ---    |
        |       |   |
        |---    |   |
        |       |
        |--- ---|---)"},
    {"NoPostsOnTop", R"(
        -------------
                    |
        |   -----   |
        |       |   |
        -----   |   |
        |       |
        -------------)"},
    {"NarrowWithoutPosts", R"(
         - - -
              |
           -
        |   | |
         -
        |   |
         - - -)"},
    {"Narrow", R"(
        +-+-+-+
              |
        + +-+ +
        |   | |
        +-+ + +
        |   |
        +-+-+-+)"},
    {"SpacedDashes", R"(
        + - + - + - +
                    |
        +   + - +   +
        |       |   |
        + - +   +   +
        |       |
        + - + - + - +)"},
    {"TwoLinesTall", R"(
        +----+----+----+
                       |
                       |
        +    +----+    +
        |         |    |
        |         |    |
        +----+    +    +
        |         |
        |         |
        +----+----+----+)"},
    {"ThreeLinesTall", R"(
        |---|---|---|
                    |
                    |
                    |
        |   |---|   |
        |       |   |
        |       |   |
        |       |   |
        |---|   |   |
        |       |
        |       |
        |       |
        |---|---|---|)"},
    {"UnevenCells", R"(
        +--+--+---+
                  |
        +  +--+   +
        | .   |   |
        +--+  +   +
        |     |
        |     |
        +--+--+---+)"},
    {"NumberedAndLabelled", R"(
                  0  1  2
                +--+--+--+
        START->          |
                +  +--+  +
             1  |     |  |
                +--+  +  +
             2  |     |    <-- exit
                +--+--+--+)"},
    {"BetweenBannerAndTable", R"(
        +--------+
        |  MAZE  |
        +--------+
        +--+--+--+
                 |
        +  +--+  +
        |     |  |
        +--+  +  +
        |     |
        +--+--+--+
        ==========
        +------+---+
        | rows | 3 |
        +------+---+)"},
    {"DoubleSpaced", R"(
        +--+--+--+

                 |

        +  +--+  +

        |     |  |

        +--+  +  +

        |     |

        +--+--+--+)"},
    {"WideCellsWithFewPosts", R"(
        +-------+-------+-------+
                                |
                 -------        |
        |               |       |
        +-------+       +       +
        |               |
        +-------+-------+-------+)"},
    {"Commas", R"(
        +,-,+,-,+,-,+
         , , , , , ,|
        +, ,+,-,+, ,+
        |, , , ,|, ,|
        +,-,+, ,+, ,+
        |, , , ,|, ,
        +,-,+,-,+,-,+)"},
    {"Underscores", R"(
         _____
           _  |
        |_  | |
        |___|_)"},
    {"WideUnderscores", R"(
        __________
            __   |
        |__   |  |
        |_____|__)"},
    {"TallUnderscores", R"(
         ___ ___ ___
                    |
             ___    |
        |       |   |
        |___    |   |
        |       |
        |___ ___|___)"},
    {"DoubleBox", R"(
        ═════════╗
                 ║
        ║  ═══╗  ║
        ║     ║  ║
        ╠═══  ║  ║
        ║     ║
        ╚═════╩═══)"},
    {"RoundedBoxWithoutCellLines", R"(
        ╶─────╮
        ╷ ╶─╮ │
        ├─╴ │ ╵
        ╰───┴─╴)"},
};

INSTANTIATE_TEST_SUITE_P(Styles, LabMazeDrawn, testing::ValuesIn(styles),
                         [](const auto& test) { return test.param.name; });

/// A lab printout with spaces for its posts, so that some lines of walls are blank.
std::string withoutPosts(const Maze& maze)
{
    std::string text = written(maze, "plus");
    std::ranges::replace(text, '+', ' ');
    return text;
}

TEST(Drawings, WithoutPostsABlankLineIsALineOfOpenWalls)
{
    Random random(5);
    int withBlankLine = 0;
    for (int round = 0; round < 100; ++round) {
        const Maze maze = perfectMaze(random, {3 + round % 5, 2 + round % 3});
        const std::string text = withoutPosts(maze);
        const std::string blank = '\n' + std::string(4 * maze.cols() + 1, ' ') + '\n';
        withBlankLine += text.find(blank) != std::string::npos ? 1 : 0;
        EXPECT_EQ(readMaze(text, "maze.txt").maze, maze) << text;
        EXPECT_EQ(readMaze(replaced(text, blank, "\n\n") + "\n", "maze.txt").maze, maze) << text;
    }
    EXPECT_GE(withBlankLine, 20);
}

TEST(Drawings, ThatFitSeveralSizesAreAskedAbout)
{
    const std::string room = "-------------\n| S         |\n\n|         E |\n-------------\n";
    EXPECT_THAT(answerTo(room), testing::AllOf(StartsWith("asks "), HasSubstr("--drawing-size 2,2"),
                                               HasSubstr("--drawing-size 2,3")));
    EXPECT_EQ(answerTo(room, {.drawingSize = {2, 3}}), "2 x 3 from (0, 0) to (1, 2) in 3");
    EXPECT_EQ(answerTo(room, {.drawingSize = {2, 2}}), "2 x 2 from (0, 0) to (1, 1) in 2");
    EXPECT_EQ(answerTo(room, {.drawingSize = {2, 5}}),
              "maze.txt:1: this drawing cannot be read as 2 x 5; it seems to be 2 x 2");
    EXPECT_EQ(answerTo(replaced(room, "-------------", " --- --- ---")),
              "2 x 3 from (0, 0) to (1, 2) in 3");
}

TEST(Drawings, TwoThatTouchAreFoundWithTheirStarsAndLines)
{
    const WriteOptions diagonal{.starred = [](Cell cell) { return cell.row == cell.col; }};
    const FoundDrawings found =
        findDrawings("Rows: \n" + written(labMaze(), "lab") + written(labMaze(), "lab", diagonal));
    ASSERT_EQ(found.drawings.size(), 2U);
    EXPECT_FALSE(found.lastProblem);
    EXPECT_EQ(found.drawings[1].line, 9);
    EXPECT_EQ(found.drawings[1].maze.gaps(), labMaze().gaps());
    EXPECT_THAT(found.drawings[0].stars, ElementsAre());
    EXPECT_THAT(found.drawings[1].stars, ElementsAre(Cell{0, 0}, Cell{1, 1}, Cell{2, 2}));
}

TEST(Drawings, AStarInTheExitBelongsToTheCellInside)
{
    const FoundDrawings found = findDrawings("|---|---|\n*       *\n|---|---|\n");
    ASSERT_EQ(found.drawings.size(), 1U);
    EXPECT_THAT(found.drawings[0].stars, ElementsAre(Cell{0, 0}, Cell{0, 1}));
}

TEST(Drawings, ABlankRowIsACorridorButABlankLineAfterTheDrawingIsNot)
{
    const std::string corridor = "|---|---|\n\n|---|---|\n";
    const FoundDrawings found = findDrawings(corridor + "\n" + corridor);
    ASSERT_EQ(found.drawings.size(), 2U);
    EXPECT_EQ(found.drawings[1].maze.size(), (Size{1, 2}));
}

TEST(Drawings, APrintoutMayBeDrawnWithTabs)
{
    for (const std::string wall : {"|---", "|-------"}) {
        const FoundDrawings found = findLastDrawing(fmt::format("{0}{0}{0}|\n"
                                                                "\t\t\t|\n"
                                                                "|\t{0}|\t|\n"
                                                                "|\t\t|\t|\n"
                                                                "{0}|\t|\t|\n"
                                                                "|\t\t|\t\n"
                                                                "{0}{0}{0}|\n",
                                                                wall));
        ASSERT_EQ(found.drawings.size(), 1U) << wall;
        EXPECT_TRUE(std::ranges::equal(found.drawings[0].maze.tiles(), labMaze().tiles())) << wall;
    }
}

/// The lab maze with a star in its first and last cells, as a student's program printed it.
void expectLabPrintout(const std::string& text)
{
    const FoundDrawings found = findLastDrawing(text);
    ASSERT_EQ(found.drawings.size(), 1U) << text;
    EXPECT_TRUE(std::ranges::equal(found.drawings[0].maze.tiles(), labMaze().tiles())) << text;
    EXPECT_THAT(found.drawings[0].stars, ElementsAre(Cell{0, 0}, Cell{2, 2})) << text;
}

TEST(Drawings, ATabMayFollowEveryPieceOfAPrintout)
{
    const std::string pieces = "Rows? |,---;|,---;|,---;|,\n"
                               ", * ;,    ;,    ;|,\n"
                               "|,    ;|,---;|,    ;|,\n"
                               "|,    ;,    ;|,    ;|,\n"
                               "|,---;|,    ;|,    ;|,\n"
                               "|,    ;,    ;|, * ;,\n"
                               "|,---;|,---;|,---;|,\n";
    const std::string afterCells = replaced(pieces, ";", "\t");
    expectLabPrintout(replaced(afterCells, ",", "\t"));
    expectLabPrintout(replaced(replaced(afterCells, "|,", "|"), ",", " "));
}

TEST(Drawings, ArrowsAndWordsMayMarkThePrintoutsGaps)
{
    const std::vector<std::array<std::string, 3>> labels = {{"", ">", " > exit"},
                                                            {"", "→", "→ EXIT"},
                                                            {"", " ", "finish"},
                                                            {"", " ", " <-- the way out"},
                                                            {"        ", "start -->", "--> end"},
                                                            {"  ", "==>", "==>"}};
    for (const auto& [indent, entrance, exit] : labels) {
        expectLabPrintout(fmt::format("{0}+---+---+---+\n"
                                      "{1} *         |\n"
                                      "{0}+   +---+   +\n"
                                      "{0}|       |   |\n"
                                      "{0}+---+   +   +\n"
                                      "{0}|       | * {2}\n"
                                      "{0}+---+---+---+\n",
                                      indent, entrance, exit));
    }
}

TEST(Drawings, OnlyTheLastProblemCounts)
{
    const std::string whole = written(labMaze(), "lab");
    const std::string broken = "|---|---|---|\n|   |---|   |\n|---|---|---|\n";
    EXPECT_FALSE(findDrawings(broken + whole).lastProblem);
    const FoundDrawings found = findDrawings(whole + whole.substr(0, 4 * std::size_t{14}));
    EXPECT_EQ(found.drawings.size(), 1U);
    ASSERT_TRUE(found.lastProblem);
    EXPECT_EQ(found.lastProblem->line, 11);
    EXPECT_THAT(found.lastProblem->cause, HasSubstr("cut short"));
}

TEST(Drawings, BrokenOnesAreRefusedWithTheLine)
{
    const std::string top = "+--+--+--+--+\n|     |     |\n";
    const std::string rest = "|           |\n+--+--+--+--+\n";
    EXPECT_EQ(refusalOf(top + "+  +--+  +\n" + rest),
              "maze.txt:3: this row has 3 cells, but the rows above have 4");
    EXPECT_THAT(refusalOf(top + "+  +--+  +--+--+\n" + rest),
                StartsWith("maze.txt:3: this line is longer"));
    EXPECT_THAT(refusalOf(top + "+  +- +  +--+\n" + rest),
                StartsWith("maze.txt:3: the wall in column 5"));
    EXPECT_THAT(refusalOf(top + "+  +--+  +--+\n|    |     |\n+--+--+--+--+\n"),
                StartsWith("maze.txt:4: the '|' in column 6"));
    EXPECT_THAT(refusalOf(top + rest), StartsWith("maze.txt:3: the drawing is cut short"));
    EXPECT_THAT(refusalOf(top + "+  +--+  +  +\n"), StartsWith("maze.txt:3: the drawing is cut"));
    EXPECT_THAT(refusalOf("|     |     |\n+  +--+--+--+\n" + rest), HasSubstr("no top wall"));
}

TEST(Drawings, AWholeBarMayEndAWallBesideTheExit)
{
    const Maze maze =
        readMaze("╔════   ║\n║       ║\n╠════   ║\n║       ║\n╚════   ║\n", "maze.txt").maze;
    EXPECT_EQ(maze.size(), (Size{2, 2}));
    EXPECT_THAT(maze.goals(), ElementsAre(Cell{1, 1}));
}

TEST(Drawings, MarksInGapsBelongToTheCellsInside)
{
    const MazeFile file = readMaze("+-+e+\n|   |\n+ + +\ns | |\n+-+-+\n", "maze.txt");
    EXPECT_EQ(file.maze.start(), (Cell{1, 0}));
    EXPECT_THAT(file.maze.goals(), ElementsAre(Cell{0, 1}));
    EXPECT_EQ(file.startRule, EndpointRule::Marks);
}

} // namespace
} // namespace clew
