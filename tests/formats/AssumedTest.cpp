// A reading's assumptions are listed, checked against the file, and can be replaced by a legend.

#include "formats/Samples.h"

#include <fmt/core.h>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<std::string> assumedIn(std::string_view text, const ReadOptions& options = {})
{
    return assumptionsOf(readMaze(text, "maze.txt", options));
}

TEST(Assumed, IsAllThatNeitherTheFileNorAFlagStates)
{
    const std::string digits = "11111\n00001\n11100\n11111\n";
    EXPECT_THAT(assumedIn(digits), ElementsAre("'1' is the wall", "the start is the gap at (1, 0)",
                                               "the goal is the gap at (2, 4)"));
    EXPECT_THAT(assumedIn(digits, {.legend = {"1"}, .start = Cell{1, 1}}),
                ElementsAre("the goal is the gap at (2, 4)"));
    EXPECT_THAT(assumedIn("######\n#S.KG#\n######\n"), ElementsAre("'K' is floor"));
    EXPECT_THAT(assumedIn("#####\n#S.G#\n#####\n"), IsEmpty());
    EXPECT_THAT(assumedIn(written(labMaze(), "clew")), IsEmpty());
}

TEST(Assumed, NoRouteIsAnAnswerOnlyIfNothingIs)
{
    EXPECT_EQ(answerTo("#####\n#S#G#\n#####\n"), "3 x 5 from (1, 1) to (1, 3) in none");
    EXPECT_EQ(answerTo("+-+-+\n| | |\n+-+-+\n"), "asks --start 0,0 --goal 0,1");
    const std::string ragged = "S #\n  #G\n  #\n";
    EXPECT_EQ(answerTo(ragged), "asks --from blocks --wall '#'");
    EXPECT_EQ(answerTo(ragged, {.legend = {"#", " "}}), "3 x 4 from (0, 0) to (1, 3) in none");
}

TEST(Assumed, EndsCanBeSwapped)
{
    EXPECT_EQ(answerTo(written(labMaze(), "lab"), {.swapEnds = true}),
              "3 x 3 from (2, 2) to (0, 0) in 4");
}

TEST(Assumed, AHeaderThatTurnsTheEndsRoundIsAskedAbout)
{
    const std::string grid = "###.#\n#...#\n#.###\n..###\n#####\n";
    for (const std::string header :
         {"5 5\n3 0\n0 3\n", "Start position: 3 0\nExit: 0 3\n", "start 3 0 end 0 3\n",
          "3 0 // start\n0 3 // goal\n", "Entrada 3 0\nSalida 0 3\n", "5 5\n3 0\n0 3\n2 7\n"}) {
        EXPECT_THAT(answerTo(header + grid), StartsWith("asks --start 3,0 --goal 0,3")) << header;
    }
    EXPECT_THAT(answerTo("start: 2 2\nend: 0 0\n" + written(labMaze(), "lab")),
                StartsWith("asks --start 2,2 --goal 0,0"));
}

TEST(Assumed, ASizeLineSaysWhichSpacesAreCells)
{
    const std::string grid = "#S### \n#   # \n# # # \n###G# \n      \n      \n";
    for (const auto& [header, size] :
         std::vector<std::pair<std::string, std::string>>{{"", "4 x 5"},
                                                          {"4 5\n", "4 x 5"},
                                                          {"5 5\n", "5 x 5"},
                                                          {"4 6\n", "4 x 6"},
                                                          {"6\n4\n", "4 x 6"},
                                                          {"6 6\n", "6 x 6"}}) {
        const std::string answer = size + " from (0, 1) to (3, 3) in 5";
        EXPECT_EQ(answerTo(header + grid), answer) << header;
        EXPECT_EQ(answerTo(header + grid, {.legend = {"#", " "}}), answer) << header;
    }
    // A corner outside the wall is not a likely goal.
    EXPECT_THAT(answerTo("5 5\n" + replaced(replaced(grid, "S", " "), "G", " ")),
                StartsWith("asks --start 0,1 --goal 3,3"));
}

TEST(Assumed, ALoneLetterThatIsAsLikelyAsTheMarksIsAskedAbout)
{
    const std::string grid = "######\n#D..F#\n#.##.#\n#..S.#\n######\n";
    EXPECT_THAT(answerTo(grid),
                StartsWith("asks --start 3,3 --goal 1,4 or --start 1,1 --goal 3,3"));
    EXPECT_EQ(answerTo(grid, {.legend = {.start = "D", .goal = "S"}}),
              "5 x 6 from (1, 1) to (3, 3) in 4");
    EXPECT_THAT(assumedIn(replaced(grid, "F", "G")), ElementsAre("'D' is floor"));
    for (const char* top : {"DK.", "Q..", "D$."}) {
        EXPECT_THAT(answerTo(replaced(grid, "D..", top)),
                    StartsWith("asks --start 3,3 --goal 1,4 or --start 1,1 --goal 3,3"))
            << top;
    }
    EXPECT_THAT(answerTo("########\n#DKLMNF#\n#.##...#\n#..S...#\n########\n"),
                HasSubstr("--start 1,1 --goal 3,3"));
    EXPECT_EQ(answerTo(replaced(grid, "D..", "DK."), {.legend = {.start = "S", .goal = "F"}}),
              "5 x 6 from (3, 3) to (1, 4) in 3");
    const std::string drawing = "+---+---+\n| S   D |\n+   +   +\n|     G |\n+---+---+\n";
    EXPECT_THAT(assumedIn(drawing),
                ElementsAre("there is a 'D' at (0, 1), and it is not an endpoint"));
    EXPECT_THAT(answerTo(replaced(drawing, "G", "F")), HasSubstr("--start 0,1 --goal 0,0"));
}

TEST(Assumed, SmallerCellsDoNotHideALetter)
{
    const std::string room = "|               |\n";
    for (const std::string& pad : {std::string(), room}) {
        const std::string drawing = fmt::format("+-------+-------+\n{0}|   M       C   |\n{0}+     "
                                                "  +-------+\n{0}{1}{0}+-------+-------+\n",
                                                pad, room);
        EXPECT_EQ(readMaze(drawing, "maze.txt").maze.size(), (Size{2, 2}));
        EXPECT_THAT(answerTo(drawing), HasSubstr("--start 0,0 --goal 0,1"));
    }
}

TEST(Assumed, RunningOutOfTrialsIsAQuestion)
{
    // Every guess is right, but a tab, two short lines and an unknown symbol give many readings.
    const std::string grid = "###########\n"
                             "#k  #k\n"
                             "### ##### #\n"
                             "#k#     # #\n"
                             "# ##### # #\n"
                             "#     #   #\n"
                             "# ### ### #\n"
                             "#   #\n"
                             "###########\t\n";
    EXPECT_THAT(refusalOf(grid), HasSubstr("it can be read in more ways than Clew can try"));
    EXPECT_EQ(answerTo(grid), "asks --wall '#' --tabs 8 --start 1,10 --goal 7,10");
    EXPECT_EQ(answerTo(grid, {.tabStop = 8}), "9 x 11 from (1, 10) to (7, 10) in 8");
}

TEST(FullLegend, OpensAnyGridOfSymbols)
{
    Random random(4);
    int read = 0;
    for (const Legend& symbols : std::vector<Legend>{{"-", "*", "#", "$"},
                                                     {".", "#", "G", "S"},
                                                     {"|", "+", "-", "="},
                                                     {"0", "1", "9", "8"},
                                                     {"a", "e", "t", "s"},
                                                     {"[", "]", "(", ")"},
                                                     {"🌲", "🟩", "🐭", "🧀"},
                                                     {"W", " ", "R", "Q"},
                                                     {"brick", "grass", "cat", "fish"},
                                                     {"10", "11", "100", "1"},
                                                     {"1000", "0.5", "-7", "7"}}) {
        for (const char* separator : {"", " ", ",", ", ", ";", "\t"}) {
            for (const char* title : {"", "Level 1\n", "9 11\n"}) {
                Legend legend = symbols;
                legend.separator = separator;
                const bool words = decoded(legend.wall).size() > 1;
                if ((words && legend.separator.empty())) {
                    continue;
                }
                const Maze blocks = asBlocks(perfectMaze(random, {4, 5}));
                const std::string text = title + legend.write(blocks);
                EXPECT_EQ(answerTo(text, {.legend = symbols}), answerTo(written(blocks, "clew")))
                    << text;
                EXPECT_THAT(assumedIn(text, {.legend = symbols}), IsEmpty()) << text;
                ++read;
            }
        }
    }
    EXPECT_EQ(read, 189);
}

TEST(FullLegend, StillKnowsFramesNumberedRowsAndJson)
{
    const ReadOptions options{.legend = {"o", "x", "2", "3"}};
    for (const char* text :
         {"+---+\n|2o3|\n|xo#|\n|xxx|\n+---+\n", R"({"m": ["2o3", "xo#", "xxx"]})",
          "[[2,'o',3],\n['x','o','#'],\n['x','x','x']]\n"}) {
        EXPECT_THAT(refusalOf(text, options), HasSubstr("'#' has no role in the legend")) << text;
        EXPECT_EQ(answerTo(text, {.legend = {"o", "x#", "2", "3"}}),
                  "3 x 3 from (0, 0) to (0, 2) in 6")
            << text;
    }
    EXPECT_EQ(answerTo(",0,1,2\n0,1,0,1\n1,1,0,1\n2,1,0,1\n3,1,1,1\n", {.legend = {"0", "1"}}),
              "4 x 3 from (0, 0) to (3, 2) in 5");
    EXPECT_EQ(answerTo(R"([["cat", "brick"], ["grass", "fish"]])",
                       {.legend = {"brick", "grass", "cat", "fish"}}),
              "2 x 2 from (0, 0) to (1, 1) in 2");
}

TEST(FullLegend, AnEmptyLineAmongWordsIsNoRow)
{
    for (const std::string empty : {"\n", "  \n", ",,\n"}) {
        EXPECT_EQ(answerTo("cat,grass,brick\n" + empty + "brick,grass,brick\nbrick,grass,fish\n",
                           {.legend = {"brick", "grass", "cat", "fish"}}),
                  "3 x 3 from (0, 0) to (2, 2) in 4");
    }
}

TEST(FullLegend, NumbersUnderAGridAreNoRow)
{
    EXPECT_EQ(answerTo("3 3\n0 0 1\n1 0 0\n1 1 0\n0 0 2 2\n", {.legend = {"1", "0"}}),
              "3 x 3 from (0, 0) to (2, 2) in 4");
}

TEST(FullLegend, IsOfferedWithTheSymbolsAndTheirCounts)
{
    EXPECT_THAT(refusalOf("ice,rock,ice\nice,rock,ice\nice,ice,rock\n"),
                testing::EndsWith("It holds 'ice' (6) and 'rock' (3); a legend says what each "
                                  "means, such as --wall ice --floor rock"));
}

TEST(PartLegend, NamesTheMarksOfADrawingOrOfBothEnds)
{
    EXPECT_EQ(answerTo("+-+-+\n|C M|\n+-+-+\n", {.legend = {.start = "M", .goal = "C"}}),
              "1 x 2 from (0, 1) to (0, 0) in 1");
    EXPECT_EQ(answerTo("#####\n#X.X#\n#####\n", {.legend = {.start = "X", .goal = "X"}}),
              "3 x 5 from (1, 1) to (1, 3) in 2");
    EXPECT_THAT(refusalOf("#####\n#S.G#\n#####\n", {.legend = {.start = "R"}}),
                HasSubstr("'R' marks no cell"));
}

TEST(OpenRoom, NeedsNoWall)
{
    const std::string across = "2 x 3 from (0, 0) to (1, 2) in 3";
    EXPECT_EQ(answerTo("S..\n..G\n"), across);
    EXPECT_EQ(answerTo("S..\n..G\n", {.legend = {"#"}}), across);
    EXPECT_EQ(answerTo("200\n003\n", {.legend = {"1", "0", "2", "3"}}), across);
    EXPECT_EQ(answerTo("0 0 0\n0 0 0\n", {.legend = {.floor = "0"}}), across);
}

TEST(FloorOfSpaces, IsACellWhereverADelimiterShowsIt)
{
    EXPECT_EQ(answerTo(" , ,S,\n ,#,#,\n , ,G,\n"), "3 x 3 from (0, 2) to (2, 2) in 6");
    EXPECT_EQ(answerTo("#,S,#,#,#\n#, ,#,G,#\n#, ,#, ,#\n , , , , \n"),
              "4 x 5 from (0, 1) to (1, 3) in 7");
}

TEST(School21, HasRightWallsAndThenBottomWalls)
{
    const std::string walls = "0 1 1\n1 0 1\n\n0 0 0\n1 1 1\n";
    EXPECT_EQ(answerTo("2 3\n" + walls), "2 x 3 from (0, 0) to (1, 2) in 3");
    EXPECT_EQ(refusalOf("2 3\n" + walls), "read as school21");
    EXPECT_THAT(refusalOf(walls, {.legend = {"1"}}),
                HasSubstr("the empty line 3 splits it in two"));
}

TEST(Json, ARefusalGivesTheTrueReason)
{
    EXPECT_THAT(
        refusalOf(
            R"({"0,0": ["0,1", "1,0"], "0,1": ["0,0", "1,1"], "1,0": ["0,0", "1,1"], "1,1": ["0,1", "1,0"]})"),
        HasSubstr("each cell's neighbours"));
    EXPECT_EQ(refusalOf("\n{\n\"name\": \"a\"\n\"size\": 3}\n"),
              "maze.txt:4: its JSON is not well formed");
}

} // namespace
} // namespace clew
