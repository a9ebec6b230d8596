#include "formats/Samples.h"

#include "formats/Question.h"

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Doubts, BBesideEIsTheBeginning)
{
    EXPECT_EQ(answerTo("XXXXX\nX.EBX\nXXXXX\n"), "3 x 5 from (1, 3) to (1, 2) in 1");
}

TEST(Doubts, AGuessedStartIsNeverTheGoal)
{
    EXPECT_THAT(answerTo("#####\n#E..#\n#.#.#\n#..X#\n#####\n"),
                StartsWith("asks --start 1,1 --goal 3,3 or --start 3,3 --goal 1,1"));
    EXPECT_EQ(answerTo("#####\n#E..#\n#.#.#\n#...#\n#####\n"), "asks --start 1,1 --goal 3,3");
}

TEST(Doubts, TwoKindsOfMarkAreNotBothGoals)
{
    EXPECT_EQ(answerTo("#######\n#S..T.#\n#.###.#\n#....G#\n#######\n"),
              "asks --start 1,1 --goal 3,5 or --start 1,1 --goal 1,4");
}

TEST(Doubts, GapsAreNotGuessedAgainstALetterOrADigit)
{
    EXPECT_THAT(answerTo("#####\n  K #\n# # #\n#    \n#####\n"), StartsWith("asks"));
    EXPECT_THAT(answerTo("11111\n30001\n10101\n10002\n11111\n"),
                StartsWith("asks --start 3,4 --goal 1,0"));
    EXPECT_EQ(answerTo("11111\n20001\n10101\n10003\n11111\n"), "5 x 5 from (1, 0) to (3, 4) in 6");
}

TEST(Doubts, ArrowsPointInAndOut)
{
    const std::string upward = "2 x 2 from (1, 0) to (0, 1) in 2";
    EXPECT_EQ(answerTo("+-+-+\n|   →\n+ +-+\n→   |\n+-+-+\n"), upward);
    EXPECT_EQ(answerTo("    +-+-+\n    |     -->\n    + +-+\n-->     |\n    +-+-+\n"), upward);
    EXPECT_EQ(answerTo("   ^\n+-+ +\n|   |\n+ +-+\n|   |\n+ +-+\n ^\n"), upward);
    EXPECT_EQ(answerTo("###^#\n#   #\n#^###\n"), "3 x 5 from (2, 1) to (0, 3) in 4");
}

TEST(Doubts, AGuessedWallWithoutARouteIsAskedAbout)
{
    const std::string rim = "0 0 0 0 0\n0 1 1 1 0\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n";
    EXPECT_EQ(answerTo(rim), "asks --wall 1 or --wall 0");
    EXPECT_EQ(answerTo("00000\n01110\n01010\n01110\n00000\n"), "asks --wall 0 or --wall 1");
    EXPECT_EQ(answerTo("11111\n1S1E1\n11111\n"), "asks --wall 1");
    EXPECT_EQ(answerTo("11111\n1S1E1\n11111\n", {.legend = {"1"}}),
              "3 x 5 from (1, 1) to (1, 3) in none");
}

TEST(Doubts, ARouteDoesNotRunRoundTheOutside)
{
    EXPECT_EQ(answerTo(".......\n.#.###.\n.#...#.\n.###.#.\n.#...#.\n.#.###.\n.......\n"),
              "asks --start 1,2 --goal 5,2");
}

TEST(Doubts, AnOddSymbolIsAskedAboutOnlyIfItChangesTheAnswer)
{
    EXPECT_EQ(answerTo("#######\n#S @ E#\n# ### #\n#     #\n#######\n"),
              "asks --wall '#' or --wall '#@'");
    EXPECT_EQ(answerTo("#######\n#S   E#\n# ### #\n#  @  #\n#######\n"),
              "5 x 7 from (1, 1) to (1, 5) in 4");
}

TEST(Doubts, LostSpacesArePutBack)
{
    EXPECT_EQ(answerTo("|---|---|---|\n|\n|   |---|   |\n|       |   |\n|---|   |   |\n|       |\n"
                       "|---|---|---|\n"),
              "asks --indent 2,0 or --indent 2,12");
    EXPECT_EQ(answerTo("#########\n#   #\n### # # #\n#     #\n#########\n"),
              "asks --indent 2,0 or --indent 2,4");
    EXPECT_EQ(answerTo("+---+---+---+---+\n"
                       "|           |\n"
                       "+   +   +   +   +\n"
                       "|       |   |\n"
                       "+---+---+---+---+\n"),
              "2 x 4 from (0, 0) to (1, 3) in 6");
    EXPECT_EQ(answerTo("#####\n#####\n#####\n\n#####\n#####\n#####\n"),
              "7 x 5 from (3, 0) to (3, 4) in 4");
}

TEST(Doubts, TabsAreAsWideAsMakesTheOuterWallStraight)
{
    const MazeFile file = readMaze("#####S###\n#\t#\t#\nE\t# ###\n#########\n", "maze.txt");
    EXPECT_EQ(file.maze.size(), (Size{4, 9}));
    EXPECT_THAT(assumptionsOf(file), ElementsAre("tab stops are 4 apart"));
}

TEST(Doubts, RowsThatTearTheOuterWallAreAskedAbout)
{
    EXPECT_THAT(refusalOf("#########\n#S # #\n# ### # #\n# # #\n### ### #\n# E#\n#########\n"),
                HasSubstr("from line 2 on, which breaks the outer wall"));
}

TEST(Doubts, OnlyFlagsThatReadTheFileAreSuggested)
{
    EXPECT_EQ(
        refusalOf("0 1 0 0\n0 1 0 1\n0 0 0 0\n", {.start = Cell{0, 0}}),
        "maze.txt: cannot tell whether 0 or 1 is the wall; if 1 is the wall, pass --wall 1. "
        "It holds '0' (9) and '1' (3); a legend says what each means, such as --wall 1 --floor 0");
}

TEST(Doubts, DifferentDrawingsAreAskedAboutUnlessTheyShowACarving)
{
    Random random(3);
    const std::string first = written(perfectMaze(random, {4, 4}), "plus");
    const std::string second = written(perfectMaze(random, {4, 4}), "plus");
    EXPECT_EQ(answerTo(first + "\n" + second), "asks --line 11 or --line 1");
    EXPECT_EQ(answerTo(first + "\n" + second, {.topLine = 1}), answerTo(first));
    EXPECT_EQ(answerTo(written(Maze({4, 4}), "plus") + "\n" + second), answerTo(second));
}

TEST(Doubts, AMarkMayHideAnUnderscore)
{
    EXPECT_EQ(answerTo(" _____\n|S  | |\n| |   |\n|___|_|\n", {.goals = {{1, 0}}}),
              "3 x 3 from (0, 0) to (1, 0) in 5");
    EXPECT_THAT(answerTo(" _____\n|S  | |\n|E|   |\n|___|_|\n"),
                HasSubstr("whether the mark at (0, 0) or the one at (1, 0) hides an underscore"));
}

TEST(Doubts, WhatIsNoMazeIsRefusedAsWhatItSeems)
{
    EXPECT_THAT(refusalOf("6\n0 1\n1 2\n2 3\n3 4\n4 5\n1 5\n"), HasSubstr("a list of edges"));
    EXPECT_THAT(refusalOf("a -> b\nb -> c\nc -> d\nd -> e\na -> e\n"), HasSubstr("list of edges"));
    EXPECT_THAT(refusalOf("[[0, 1], [1, 2], [2, 3]]"), HasSubstr("a list of edges"));
    EXPECT_THAT(refusalOf(" __    __\n/  \\__/  \\\n\\__   \\  /\n/  \\__   \\\n\\__/  \\__/\n"),
                HasSubstr("hexagons"));
    EXPECT_THAT(refusalOf("12,40,7,91\n3,18,77,25\n60,2,33,14\n"), HasSubstr("table of numbers"));
}

TEST(Doubts, SeveralStartsAreOfferedEach)
{
    const MazeFile file = readMaze("#####\n#SES#\n#####\n", "maze.txt");
    EXPECT_THAT(file.notes, ElementsAre(HasSubstr("2 cells are marked as the start")));
    EXPECT_EQ(flagsFor(file.endpointChoices), "--start 1,1 --goal 1,2 or --start 1,3 --goal 1,2");
}

} // namespace
} // namespace clew
