#include "formats/Samples.h"

#include "formats/SymbolLegend.h"

namespace clew {
namespace {

using testing::ElementsAre;
using testing::ThrowsMessage;

TEST(Legend, WritesThinWallsAsBlocks)
{
    const Legend legend{.wall = "#@", .floor = " ", .start = "A", .goal = "B"};
    EXPECT_EQ(legend.write(labMaze()), "#######\n"
                                       " A    #\n"
                                       "# ### #\n"
                                       "#   # #\n"
                                       "### # #\n"
                                       "#   #B \n"
                                       "#######\n");
}

TEST(Legend, AnEndpointWithoutASymbolIsWrittenAsFloor)
{
    const Maze maze = Legend{"#", ".", "S", "G"}.read("S#\n.G\n");
    EXPECT_EQ((Legend{.wall = "255", .floor = "0", .separator = ", "}.write(maze)),
              "0, 255\n0, 0\n");
}

TEST(Legend, ReadsWhatItWrites)
{
    Random random(1);
    for (const Legend& legend :
         {Legend{"#", " ", "A", "B"}, Legend{"█", "·", "☺", "⌂"}, Legend{"-", "*", "#", "$", " "},
          Legend{"#", " ", "S", "G", " "}, Legend{"#", " ", "S", "G", ","},
          Legend{"brick,lava", "grass", "200", "-1", ", "}, Legend{"1", "0", "2", "3", "\t"}}) {
        const Maze blocks = asBlocks(perfectMaze(random, {4, 7}));
        EXPECT_EQ(legend.read(legend.write(blocks)), blocks) << legend.write(blocks);
    }
}

TEST(Legend, GivesCostsToTheirSymbols)
{
    const Legend legend{.wall = "#", .floor = ".", .costs = {{"~", 5}}};
    const Maze maze = legend.read(".~\n#.\n");
    EXPECT_EQ(maze.cost(Cell{0, 1}), 5);
    EXPECT_EQ(legend.write(maze), ".~\n#.\n");
}

TEST(Legend, ASeparatorAtTheEndOfALineAddsNoCell)
{
    const Legend legend{.wall = "#", .floor = " ", .separator = ","};
    EXPECT_THAT(legend.symbolsIn(U"#, ,,*,"), ElementsAre(U"#", U" ", U" ", U"*"));
}

TEST(Legend, NamesASymbolThatItLacks)
{
    const auto read = [] { return Legend{"#", "."}.read("..\n.K\n"); };
    EXPECT_THAT(read, ThrowsMessage<Error>(testing::StartsWith("'K' has no role in the legend")));
}

} // namespace
} // namespace clew
