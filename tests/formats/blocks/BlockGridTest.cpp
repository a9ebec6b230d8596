#include "formats/Samples.h"

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// The grid as it was understood, with S, G, # and dots, and a slash after each row.
std::string gridIn(std::string_view text, const ReadOptions& options = {},
                   const std::string& name = "maze.txt")
{
    const Maze maze = readMaze(text, name, options).maze;
    std::string shown;
    for (int row = 0; row < maze.rows(); ++row, shown += '/') {
        for (int col = 0; col < maze.cols(); ++col) {
            const Cell cell{row, col};
            shown += maze.hasStart() && maze.start() == cell ? 'S'
                     : maze.isGoal(cell)                     ? 'G'
                     : maze.isSolid(cell)                    ? '#'
                                                             : '.';
        }
    }
    return shown;
}

struct Spelling {
    const char* name;
    const char* text;
};

class GridSpelled : public testing::TestWithParam<Spelling> {};

TEST_P(GridSpelled, ReadsAsTheSameMaze)
{
    EXPECT_EQ(gridIn(GetParam().text), "######/S..#.#/#.#..#/#...##/###G##/");
}

const Spelling spellings[] = {
    {"Spaces", "######\n   # #\n# #  #\n#   ##\n### ##"},
    {"Dashes", "@@@@@@\n---@-@\n@-@--@\n@---@@\n@@@-@@\n"},
    {"Stars", "******\ns  * *\n* *  *\n*   **\n***f**\n"},
    {"FullBlocks", "██████\nA  █ █\n█ █  █\n█   ██\n███B██\n"},
    {"Letters", "wwwwww\ncccwcw\nwcwccw\nwcccww\nwwwcww\n"},
    {"Pluses", "++++++\nS  + +\n+ +  +\n+   ++\n+++ ++\n"},
    {"OnesAreWalls", "5 6\n111111\n000101\n101001\n100011\n111011\n"},
    {"ZeroesAreWalls", "6\n5\n0 0 0 0 0 0\n1 1 1 0 1 0\n0 1 0 1 1 0\n0 1 1 1 0 0\n0 0 0 1 0 0\n"},
    {"Spreadsheet", "1;1;1;1;1;1;\n0;0;0;1;0;1;\n1;0;1;0;0;1;\n1;0;0;0;1;1;\n1;1;1;0;1;1;\n;;;\n"},
    {"EmptyColumn", "1,1,,1,1,1,1\n0,0,,0,1,0,1\n1,0,,1,0,0,1\n1,0,,0,0,1,1\n1,1,,1,0,1,1\n"},
    {"EmptyColumnAmongDots",
     "#;#;#;;#;#;#\n.;.;.;;#;.;#\n#;.;#;;.;.;#\n#;.;.;;.;#;#\n#;#;#;;.;#;#\n"},
    {"DataFrame", ",0,1,2,3,4,5\n0,1,1,1,1,1,1\n1,0,0,0,1,0,1\n2,1,0,1,0,0,1\n3,1,0,0,0,1,1\n"
                  "4,1,1,1,0,1,1\n"},
    {"Array", "maze = [[1, 1, 1, 1, 1, 1],\n  [0, 0, 0, 1, 0, 1],\n  [1, 0, 1, 0, 0, 1],\n"
              "  [1, 0, 0, 0, 1, 1],\n  [1, 1, 1, 0, 1, 1]]\n"},
    {"Decimals", "[[1. 1. 1. 1. 1. 1.]\n [0. 0. 0. 1. 0. 1.]\n [1. 0. 1. 0. 0. 1.]\n"
                 " [1. 0. 0. 0. 1. 1.]\n [1. 1. 1. 0. 1. 1.]]\n"},
    {"Strings", "{\n\"######\",\n\"   # #\",\n\"# #  #\",\n\"#   ##\",\n\"### ##\"\n};\n"},
    {"SpacedOut", "# # # # # #\n      #   #\n#   #     #\n#       # #\n# # #   # #\n"},
    {"SolverStars", "######\n** # #\n#*#  #\n#***##\n###*##\n"},
    {"SolverCrosses", "######\nXX # #\n#X#  #\n#XXX##\n###X##\n"},
    {"TrailAmongDigits", "111111\n..0101\n1.1001\n1...11\n111.11\n"},
    {"AfterAPrompt", "File name: ######\n   # #\n# #  #\n#   ##\n### ##\nPress any key\n"},
    {"Commented", "# My maze\n#\n\n######\n   # #\n# #  #\n#   ##\n### ##\n-----------\n"},
    {"PrintedTwice", "######\n   # #\n# #  #\n#   ##\n### ##\nSolved:\n"
                     "######\n** # #\n#*#  #\n#***##\n###*##\n"},
    {"DoubleSpaced", "######\n\n   # #\n\n# #  #\n\n#   ##\n\n### ##\n"},
    {"PastedWithoutFirstIndent", "######\n     # #\n  # #  #\n  #   ##\n  ### ##\n"},
    {"OnesOnSpaces", "Name: 111111\n   1 1\n1 1  1\n1   11\n111 11\n"},
    {"CommasUnderABanner", "****************************************\n* Maze "
                           "*\n****************************************\n\n"
                           "#,#,#,#,#,#\n.,.,.,#,.,#\n#,.,#,.,.,#\n#,.,.,.,#,#\n#,#,#,.,#,#\n"},
    {"Assignments", "m[0] = [1,1,1,1,1,1]\nm[1] = [0,0,0,1,0,1] # in\nm[2] = [1,0,1,0,0,1]\n"
                    "m[3] = [1,0,0,0,1,1]\nm[4] = [1,1,1,0,1,1]\n"},
    {"Appended", "m.append(\"######\")\nm.append(\"   # #\")\nm.append(\"# #  #\")\n"
                 "m.append(\"#   ##\")\nm.append(\"### ##\")\n"},
    {"OnOneLine", "int m[5][6] = {{1,1,1,1,1,1}, {0,0,0,1,0,1}, {1,0,1,0,0,1}, {1,0,0,0,1,1}, "
                  "{1,1,1,0,1,1}};\n"},
    {"MinusOnes", "-1 -1 -1 -1 -1 -1\n0 0 0 -1 0 -1\n-1 0 -1 0 0 -1\n-1 0 0 0 -1 -1\n"
                  "-1 -1 -1 0 -1 -1\n"},
    {"LongMarks", "5,6\n1,1,1,1,1,1\n200,0,0,1,0,1\n1,0,1,0,0,1\n1,0,0,0,1,1\n1,1,1,201,1,1\n"},
    {"InAFrame", "+------+\n|######|\n|s  # #|\n|# #  #|\n|#   ##|\n|###e##|\n+------+\n"},
    {"UnderAKey", "5x6* o21\n******\n2  * *\n* *  *\n*   **\n***1**\n"},
    {"UnderALegend", "Wall: o, start: 9, exit: 4\noooooo\n9..o.o\no.o..o\no...oo\nooo4oo\n"},
    {"AboveALegend", "1 1 1 1 1 1\n3 0 0 1 0 1\n1 0 1 0 0 1\n1 0 0 0 1 1\n1 1 1 2 1 1\n\n"
                     "0 - open\n1 - wall\n2 - exit\n3 - start\n"},
    {"UnderlinedTitle", "Maze 1\n======\n######\n   # #\n# #  #\n#   ##\n### ##\n======\n"},
    {"BareArrows", "    ######\n-->    # #\n    # #  #\n    #   ##\n    ### ##\n"},
    {"NumberedRows", "  012345\n0 ######\n1    # #\n2 # #  #\n3 #   ##\n4 ### ##\n"},
};

INSTANTIATE_TEST_SUITE_P(Spellings, GridSpelled, testing::ValuesIn(spellings),
                         [](const auto& test) { return test.param.name; });

TEST(BlockGrid, AsksWhetherALineOfWallsUnderlinesTheTitle)
{
    const std::string text = "Maze 1\n######\n######\n   # #\n# #  #\n#   ##\n### ##\n";
    EXPECT_EQ(answerTo(text), "asks --line 3 or --line 2");
    EXPECT_EQ(answerTo(replaced(text, "#", "*")), "asks --line 3 or --line 2");
    EXPECT_EQ(gridIn(text, {.topLine = 3}), "######/S..#.#/#.#..#/#...##/###G##/");
    EXPECT_EQ(gridIn(text, {.topLine = 2}), "######/######/S..#.#/#.#..#/#...##/###G##/");
    EXPECT_EQ(answerTo("Maze 1\n#####\n# ###\n#   #\n### #\n"), "asks --line 3 or --line 2");
    EXPECT_EQ(gridIn("Maze 1\n#####\n#####\n#S E#\n#####\n#####\n"),
              "#####/#####/#S.G#/#####/#####/");
}

TEST(BlockGrid, ShortLinesArePaddedWithFloor)
{
    EXPECT_EQ(gridIn("###B#\n\n A#\n"), "###G#/...../.S#../");
}

TEST(BlockGrid, WithoutAnOuterWallSpacesAroundEqualLinesAreCells)
{
    EXPECT_EQ(gridIn("       \n S #   \n   # E \n"), "......./.S.#.../...#.G./");
    EXPECT_EQ(gridIn("  #####  \n  #S E#  \n  #####  \n"), "#####/#S.G#/#####/");
    EXPECT_EQ(gridIn("    S #  \n      # E\n"), "S.#../..#.G/");
}

TEST(BlockGrid, WithoutAnOuterWallSparseRowsAreNoHeadings)
{
    EXPECT_EQ(gridIn("#B\n#A##\n## ##\n#\n"), "#G.../#S##./##.##/#..../");
    EXPECT_EQ(gridIn("   #\n#\n  SE\n"), "...#/#.../..SG/");
    EXPECT_EQ(gridIn(" A\n##\n\nB\n"), ".S/##/../G./");
    EXPECT_EQ(gridIn(" BA## \n #### \n"), ".GS##./.####./");
}

TEST(BlockGrid, WithoutAnOuterWallEmptyLinesAreFloor)
{
    EXPECT_EQ(gridIn(" # #\n  A#\n\n# B#\n"), ".#.#/..S#/..../#.G#/");
    EXPECT_EQ(gridIn("  #\n\nG\n\n\n#S\n"), "..#/.../G../.../.../#S./");
    // The halves have as many walls in each row, but neither is a copy of the other.
    EXPECT_EQ(gridIn("  #\n# E\n# #\n\nS #\n#\n#  #\n"), "..#./#.G./#.#./..../S.#./#.../#..#/");
}

TEST(BlockGrid, SaysWhenSpacesThatMayBeFloorWereIgnored)
{
    EXPECT_THAT(assumptionsOf(readMaze("S #\n\n #\n\n  G\n", "maze.txt")),
                ElementsAre("'#' is the wall", "short lines end in floor",
                            "the empty line 2 is not a row"));
    EXPECT_THAT(assumptionsOf(readMaze(" ##### ##\n S  # # #\n ##G#####\n", "maze.txt")),
                testing::Contains("the spaces around the outer wall are not cells"));
}

TEST(BlockGrid, PacManEatsTheDotAndIgnoresGhosts)
{
    EXPECT_EQ(gridIn("%%%%%\n%P G%\n%. %%\n%%%%%"), "#####/#S..#/#G.##/#####/");
}

TEST(BlockGrid, LabelsNameTheGaps)
{
    EXPECT_EQ(gridIn("        #####\n        #     <-- START\nEXIT ->   # #\n        #####\n"),
              "#####/#...S/G.#.#/#####/");
}

TEST(BlockGrid, CornersLieJustInsideASolidBorder)
{
    EXPECT_EQ(gridIn("#####\n# # #\n#   #\n#####\n"), "#####/#S#.#/#..G#/#####/");
    EXPECT_EQ(gridIn("-@\n--"), "S#/.G/");
}

TEST(BlockGrid, AsksWhichDigitIsTheWallUnlessABorderSays)
{
    const std::string open = "0 1 0 0\n0 1 0 1\n0 0 0 0\n";
    EXPECT_THAT(
        refusalOf(open),
        StartsWith("maze.txt: cannot tell whether 0 or 1 is the wall; pass --wall 1 or --wall 0."));
    EXPECT_EQ(gridIn(open, {.legend = {"1"}}), "S#../.#.#/...G/");
    EXPECT_THAT(refusalOf(open, {.legend = {"#"}}), HasSubstr("--wall names '#'"));
    const std::string field = "0000000\n0100010\n0001000\n0100010\n0000000\n";
    EXPECT_THAT(refusalOf(field), HasSubstr("whether 0 or 1"));
}

TEST(BlockGrid, AsksAboutASecondKindOfWall)
{
    const std::string text = "#######\n#S@ @ #\n#   @E#\n#######\n";
    EXPECT_THAT(refusalOf(text), HasSubstr("pass --wall '#' or --wall '#@'"));
    EXPECT_EQ(gridIn(text, {.legend = {"#@"}}), "#######/#S#.#.#/#...#G#/#######/");
}

TEST(BlockGrid, CornersAreNotGuessedAgainstOddSymbolsOrStatedPlaces)
{
    EXPECT_EQ(gridIn("11111\n10031\n12001\n11111\n"), "#####/#...#/#...#/#####/");
    const std::string grid = "#####\n#...#\n#...#\n#####\n";
    EXPECT_EQ(gridIn("5 4\n3 1\n1 2\n" + grid), "#####/#...#/#...#/#####/");
    EXPECT_EQ(gridIn("5 4\n1 1\n3 2\n" + grid), "#####/#S..#/#..G#/#####/");
    EXPECT_THAT(readMaze("Start: 2, 1\n" + grid, "maze.txt").notes,
                ElementsAre(HasSubstr("the numbers 2 and 1")));
}

TEST(BlockGrid, BrokenOnesAreRefusedWithTheLine)
{
    EXPECT_EQ(refusalOf("#####\n#S..#\n#..#\n#..G#\n#####\n"),
              "maze.txt:3: this row has 4 cells, but the rows above have 5");
    EXPECT_THAT(
        refusalOf("#######\n#S  # #\n# ### #\n#   # #\n"),
        HasSubstr("no bottom wall, but has the other three, so it looks cut short after line 4"));
    EXPECT_THAT(refusalOf("1,1,1,1\n1,0,0,1\n1,0,0,1\n1,NaN,1,1\n"),
                StartsWith("maze.txt:4: '1,NaN,1,1' is in the grid"));
    EXPECT_THAT(refusalOf("####\n#SE#\n####\n\n#####\n#E S#\n#####\n"),
                StartsWith("maze.txt:5: a second grid"));
    EXPECT_THAT(refusalOf("0,255,255\n0,0,255\n255,0,0\n"), HasSubstr("--wall 255"));
    EXPECT_THAT(refusalOf("99999999 99999999\n####\n#SE#\n####\n"),
                StartsWith("maze.txt:1: a maze cannot be 99999999 x 99999999"));
}

TEST(BlockGrid, ADamagedRowIsNamedAndNeverDropped)
{
    EXPECT_EQ(refusalOf("# # # # #\n# S . . #\n# #  . #\n# G . . #\n# # # # #\n"),
              "maze.txt:3: this row has 4 cells, but the rows above have 5");
    EXPECT_THAT(refusalOf("S path wall path path\npath path wall path G\npath path path path "
                          "path\npath pathwall path wall\n"),
                StartsWith("maze.txt:4: 'path pathwall"));
}

TEST(BlockGrid, ARowOfSixZeroesIsNoWallList)
{
    EXPECT_EQ(gridIn("S,0,-1,0,-1,-1\n-1,0,0,0,0,E\n0,0,0,0,0,0\n"), "S.#.##/#....G/....../");
}

TEST(BlockGrid, OneThatIsLongerThanTheLookAheadIsReadToItsEnd)
{
    const std::string wall = std::string(60'000, '#') + '\n';
    std::string text = wall;
    for (int row = 0; row < 80; ++row) {
        text += '#' + std::string(59'998, '.') + "#\n";
    }
    const Maze maze = readMaze(text + wall + "The end\n", "maze.txt").maze;
    EXPECT_EQ(maze.size(), (Size{82, 60'000}));
    EXPECT_THAT(maze.goals(), ElementsAre(Cell{80, 59'998}));
}

TEST(Costs, ManyDigitsAreCostsAndZeroIsSolid)
{
    for (const char* text : {"1 5 3 1\n2 0 9 7\n4 1 0 6\n", "3 4\n1531\n2097\n4106\n",
                             "[[1,5,3,1],[2,0,9,7],[4,1,0,6]]"}) {
        EXPECT_EQ(gridIn(text), "S.../.#../..#G/") << text;
        const MazeFile file = readMaze(text, "maze.txt");
        EXPECT_EQ(file.format->name, "costs");
        EXPECT_EQ(file.maze.cost(Cell{1, 2}), 9);
    }
}

TEST(Costs, AFewDigitsAreAskedAbout)
{
    const std::string text = "1,9,9,1\n1,0,0,1\n1,1,1,1\n";
    EXPECT_THAT(answerTo(text), HasSubstr("--from costs"));
    EXPECT_EQ(answerTo(text, {.format = &formatNamed("costs")}),
              "3 x 4 from (0, 0) to (2, 3) in 5");
    EXPECT_THAT(refusalOf("1,12\n3,4\n", {.format = &formatNamed("costs")}),
                HasSubstr("'12' is not a cost"));
}

TEST(Costs, NoRowIsTakenForAHeading)
{
    Random random(9);
    for (int round = 0; round < 300; ++round) {
        const Size size{3 + round % 11, 4 + round % 5};
        std::string text;
        for (std::int64_t cell = 1; cell <= size.cells(); ++cell) {
            text += static_cast<char>('1' + random.below(9));
            text += cell % size.cols == 0 ? "\n" : std::array{"", " ", ","}[round % 3];
        }
        ASSERT_THAT(answerTo(text), StartsWith(toString(size) + " from (0, 0)")) << text;
    }
}

TEST(MovingAi, LettersAreTerrainAndNeverMarks)
{
    const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";
    EXPECT_EQ(gridIn(header + ".G@O\nTWS.\n"), "S.##/##.G/");
    EXPECT_EQ(refusalOf(header + "....\n...\n"),
              "maze.txt:6: this row has 3 cells, but the width is 4");
    EXPECT_THAT(refusalOf(header + "....\n"), StartsWith("maze.txt:5: the map is cut short"));
    EXPECT_THAT(refusalOf(header + "....\n....\n....\n"), StartsWith("maze.txt:7: there are more"));
    EXPECT_THAT(refusalOf(header + "....\n..?.\n"), StartsWith("maze.txt:6: '?' is not a terrain"));
    EXPECT_THAT(refusalOf("type octile\nheight 65535\nwidth 65535\nmap\n"),
                HasSubstr("but the limit is"));
}

} // namespace
} // namespace clew
