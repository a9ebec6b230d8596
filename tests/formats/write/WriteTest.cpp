#include "formats/Samples.h"

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

WriteOptions routeStarred()
{
    return {.starred = [](Cell cell) { return cell.row == 0 || cell.col == 2; }};
}

TEST(Write, LabPrintoutIsPaddedAndStarred)
{
    EXPECT_EQ(written(labMaze(), "lab", routeStarred()), "|---|---|---|\n"
                                                         "  *   *   * |\n"
                                                         "|   |---|   |\n"
                                                         "|       | * |\n"
                                                         "|---|   |   |\n"
                                                         "|       | *  \n"
                                                         "|---|---|---|\n");
}

TEST(Write, MovedEndpointsAreMarkedBesideTheirStars)
{
    Maze maze = labMaze();
    maze.moveStart({0, 1});
    maze.moveGoals({{0, 1}, {1, 0}});
    EXPECT_EQ(written(maze, "plus", routeStarred()), "+---+---+---+\n"
                                                     "| *  *SG  * |\n"
                                                     "+   +---+   +\n"
                                                     "| G     | * |\n"
                                                     "+---+   +   +\n"
                                                     "|       | * |\n"
                                                     "+---+---+---+\n");
}

TEST(Write, UnicodePostsJoinTheirWalls)
{
    EXPECT_EQ(written(labMaze(), "unicode"), "╶───────────┐\n"
                                             "            │\n"
                                             "╷   ╶───┐   │\n"
                                             "│       │   │\n"
                                             "├───╴   │   ╵\n"
                                             "│       │    \n"
                                             "└───────┴───╴\n");
}

TEST(Write, ThinWallsBecomeBlocksAndStarsJoinUp)
{
    EXPECT_EQ(written(labMaze(), "blocks", routeStarred()), "#######\n"
                                                            "******#\n"
                                                            "# ###*#\n"
                                                            "#   #*#\n"
                                                            "### #*#\n"
                                                            "#   #**\n"
                                                            "#######\n");
}

TEST(Write, SolidCellsArePrintedAsTheyAre)
{
    Maze maze({2, 3}, Fill::Open);
    maze.setGround({1, 1}, Ground::Solid);
    maze.placeLabEndpoints();
    EXPECT_EQ(defaultFormatFor(maze).name, "blocks");
    EXPECT_EQ(written(maze, "blocks", routeStarred()), "S**\n.#G\n");
}

TEST(Write, NumCountsFromTheBottomLeft)
{
    Maze maze({2, 1}, Fill::Open);
    EXPECT_EQ(written(maze, "num"), "0 0 0 1 1 1\n0 1 1 1 0 1\n");
}

TEST(Write, ArraysAndCsvHaveOneForAWall)
{
    Maze maze({1, 2}, Fill::Open);
    maze.placeLabEndpoints();
    EXPECT_EQ(written(maze, "array"), "[\n  [1,1,1,1,1],\n  [0,0,0,0,0],\n  [1,1,1,1,1]\n]\n");
    EXPECT_EQ(written(maze, "csv", {.closed = true}), "1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n");
    EXPECT_THAT(leftOut(maze, formatNamed("csv")), IsEmpty());
    maze.moveStart({0, 1});
    EXPECT_THAT(leftOut(maze, formatNamed("csv")), ElementsAre("the start and the goal"));
}

TEST(Write, ClosingABlockGridFillsItsGapsOrWallsItIn)
{
    const auto closed = [](const char* text) {
        return written(readMaze(text, "maze").maze, "blocks", {.closed = true});
    };
    EXPECT_EQ(closed("#####\n     \n#####\n"), "#####\n#S G#\n#####\n");
    EXPECT_EQ(closed("S.#\n#.G\n"), "#####\n#S ##\n## G#\n#####\n");
}

TEST(Write, ClewHoldsCostsAndReadsBack)
{
    Maze maze = labMaze();
    maze.setCost({0, 1}, 5);
    const std::string text = written(maze, "clew");
    EXPECT_EQ(text, "clew 1\nsize 3 3\nstart 0 0\ngoal 2 2\nsides\nECA\n5A3\n495\n"
                    "costs\n151\n111\n111\nend\n");
    EXPECT_EQ(readMaze(text, "maze.clew").maze, maze);
}

TEST(Write, SaysWhatIsLeftOut)
{
    Maze maze = labMaze();
    EXPECT_THAT(leftOut(maze, formatNamed("lab")), IsEmpty());
    maze.setCost({0, 1}, 5);
    maze.setGround({2, 0}, Ground::Solid);
    EXPECT_THAT(leftOut(maze, formatNamed("clew")), IsEmpty());
    EXPECT_THAT(leftOut(maze, formatNamed("blocks")), ElementsAre("the costs"));
    EXPECT_THAT(leftOut(maze, formatNamed("num")),
                ElementsAre("the start and the goal", HasSubstr("solid"), "the costs"));
}

TEST(Write, TheExtensionChoosesTheFormat)
{
    EXPECT_EQ(formatToWrite("a b/Maze.TXT")->name, "lab");
    EXPECT_EQ(formatToWrite("maze.num")->name, "num");
    EXPECT_EQ(formatToWrite("maze.json")->name, "array");
    EXPECT_EQ(formatToWrite("maze.csv")->name, "csv");
    EXPECT_EQ(formatToWrite("maze.png"), nullptr);
    EXPECT_EQ(formatToWrite("folder.clew/maze"), nullptr);
}

} // namespace
} // namespace clew
