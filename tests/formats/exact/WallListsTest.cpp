#include "formats/Samples.h"

namespace clew {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string pyamazeFile = "  cell  ,E,W,N,S\n"
                                "\"(1, 1)\",1,0,0,0\n"
                                "\"(2, 1)\",1,0,0,0\n"
                                "\"(1, 2)\",0,1,0,1\n"
                                "\"(2, 2)\",0,1,1,0\n";

TEST(Pyamaze, RunsFromTheBottomRightToTheTopLeft)
{
    const std::string answer = "2 x 2 from (1, 1) to (0, 0) in 2";
    EXPECT_EQ(answerTo(pyamazeFile), answer);
    EXPECT_EQ(answerTo(replaced(replaced(pyamazeFile, ",", ";"), "; ", ", ")), answer);
    EXPECT_EQ(answerTo(pyamazeFile.substr(pyamazeFile.find('"'))), answer);
}

TEST(Pyamaze, DamageIsRefused)
{
    const auto upTo = [](const char* end) { return pyamazeFile.substr(0, pyamazeFile.find(end)); };
    EXPECT_THAT(refusalOf(upTo("\"(2, 2)")), HasSubstr("the cell (2, 2) is missing"));
    EXPECT_THAT(refusalOf(upTo("\"(1, 2)")), HasSubstr("the cell (1, 1) is open to the east"));
    EXPECT_THAT(refusalOf(upTo("1,1,0\n")), StartsWith("maze.txt:5: expected"));
    EXPECT_THAT(refusalOf(replaced(pyamazeFile, "0,1,1,0", "0,1,0,0")),
                HasSubstr("cells (1, 2) and (2, 2) disagree"));
    EXPECT_THAT(refusalOf(pyamazeFile + "\"(60000, 60000)\",0,0,0,0\n"),
                StartsWith("maze.txt:6: a 60000 x 60000 maze has"));
}

TEST(HexWalls, TheEntryAndTheExitAreXAndY)
{
    const std::string answer = "3 x 4 from (0, 0) to (2, 1) in 7";
    EXPECT_EQ(answerTo("D53B\n97C2\nC556\n\n0,0\n1,2\nEESESWW\n"), answer);
    EXPECT_EQ(answerTo("My maze\nd 5 3 b\n9 7 c 2\nc 5 5 6\n(0, 0)\n(1, 2)"), answer);
}

TEST(HexWalls, DamageIsRefused)
{
    EXPECT_EQ(answerTo("D53B\n97C2\nC556\n"), "asks --start 0,0 --goal 2,3");
    EXPECT_THAT(refusalOf("D53B\n97C2\n"), HasSubstr("no bottom wall"));
    EXPECT_THAT(refusalOf("D53B\n97C2\nC5"), StartsWith("maze.txt:3: this row has 2 cells"));
    EXPECT_THAT(refusalOf("D53B\n97C2\nC456\n\n0,0\n1,2\n"),
                HasSubstr("(1, 1) and (2, 1) disagree"));
    EXPECT_THAT(refusalOf("D53B\n97C2\nC556\n\n0,0\n1,3\n"), StartsWith("maze.txt:6: x 1, y 3 is"));
}

TEST(Micromouse, AWallListThatEndsAfterAColumnIsAskedAbout)
{
    const std::string list = written(labMaze(), "num");
    EXPECT_THAT(refusalOf(list.substr(0, list.find("2 0 "))), HasSubstr("looks cut short"));
}

TEST(Micromouse, AWallListMayHaveAnEntranceAndAnExit)
{
    EXPECT_EQ(readMaze("0 0 1 0 1 0\n1 0 1 0 1 0\n", "maze.num").maze.gaps().size(), 2U);
}

} // namespace
} // namespace clew
