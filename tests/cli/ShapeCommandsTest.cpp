#include "cli/Clew.h"

#include <QJsonArray>

#include <functional>

namespace clew {
namespace {

using testing::HasSubstr;
using ShapeCommands = Clew;

/// A grey picture of 100 x 100 pixels, with one lightness for the shape and one round it.
std::string silhouette(const std::function<bool(int x, int y)>& isIn, char shape = 0,
                       char round = '\xFF')
{
    std::string bytes = "P5 100 100 255\n";
    for (int place = 0; place < 100 * 100; ++place) {
        bytes += isIn(place % 100, place / 100) ? shape : round;
    }
    return bytes;
}

TEST_F(ShapeCommands, ATextMaskGivesTheSizeAndIsSavedWhole)
{
    write("mask.txt", "\xEF\xBB\xBF\r\nXXXXX\r\nx..#X \r\nX...X\r\nXXXXX\r\n\r\n");
    ASSERT_EQ(clew("generate --mask mask.txt --seed 1 -o maze.clew").status, 0);
    EXPECT_THAT(read("maze.clew"),
                HasSubstr("size 4 5\nstart 1 1\ngoal 2 3\nshape mask\ngap 1 1 W\ngap 2 3 E\n"));
    EXPECT_EQ(clew("convert maze.clew --format clew").out, read("maze.clew"));
    const QJsonObject info = clew("info maze.clew --json").json();
    EXPECT_EQ(info["floor_cells"].toInt(), 5);
    EXPECT_TRUE(info["perfect"].toBool());

    ASSERT_EQ(clew("render maze.clew -o opened.svg").status, 0);
    ASSERT_EQ(clew("render --mask mask.txt --seed 1 -o made.svg").status, 0);
    EXPECT_EQ(read("opened.svg"), read("made.svg"));
}

TEST_F(ShapeCommands, ABadTextMaskIsNamedWithItsPlace)
{
    const auto expectMessage = [this](const std::string& mask, const std::string& message) {
        write("mask.txt", mask);
        expectRefusal("generate --mask mask.txt", message);
    };
    expectMessage("", "mask.txt: the mask is empty");
    expectMessage("XX\nXX\n", "mask.txt: the mask is empty");
    expectMessage("..X\n..X\nXX.\n", "in 2 pieces: the cell (2, 2) is cut off from (0, 0)");
    expectMessage("...\n..\n", "mask.txt:2: this row has 2 cells, but the rows above have 3");
    expectMessage("...\n.o.\n", "mask.txt:2: 'o' is not part of a mask");
    expectMessage("...\n\n...\n", "mask.txt:2: a mask has no blank lines");
}

TEST_F(ShapeCommands, APictureIsScaledToFitWithoutItsSpecks)
{
    const auto bar = [](int x, int y) {
        const bool speck = (x == 3 && y == 90) || (x == 52 && y == 32);
        return (x >= 10 && x < 90 && y >= 20 && y < 60) != speck;
    };
    for (const std::string& picture :
         {silhouette(bar), silhouette(bar, '\xFF', 0), silhouette(bar, '\xC8')}) {
        write("bar.pgm", picture);
        const QJsonObject info = clew("info --mask bar.pgm --rows 16 --cols 16 --json").json();
        EXPECT_EQ(info["floor_cells"].toInt(), 8 * 16);
        EXPECT_EQ(info["start"].toArray(), QJsonArray({4, 0}));
    }
}

TEST_F(ShapeCommands, OnATransparentGroundEvenWhiteIsPartOfTheShape)
{
    // A GIF of 4 x 3: a black pixel and a white one, with a transparent margin.
    write("mask.gif", QByteArray::fromHex("47494638396104000300f10100000000ffffff00000000000021f904"
                                          "01000002002c0000000004000300000204940d7156003b")
                          .toStdString());
    EXPECT_EQ(clew("info --mask mask.gif --rows 4 --cols 8 --json").json()["floor_cells"].toInt(),
              32);
}

TEST_F(ShapeCommands, ABadPictureIsNamedWithItsPlace)
{
    write("blank.pgm", silhouette([](int, int) { return false; }));
    expectRefusal("generate --mask blank.pgm", "blank.pgm: the mask is empty");
    write("two.pgm",
          silhouette([](int x, int y) { return y / 20 == 2 && (x / 20 == 1 || x / 10 == 7); }));
    expectRefusal("generate --mask two.pgm",
                  "the one at x 75, y 50 is cut off from the one at x 30, y 50");
}

TEST_F(ShapeCommands, FlagsThatContradictAreRefused)
{
    write("mask.txt", "..\n..\n");
    expectRefusal("generate --mask mask.txt --rows 5", "gives the size, which is 2 x 2");
    expectRefusal("generate --mask mask.txt --shape star", "either --shape or --mask");
    expectRefusal("solve mask.txt --shape star", "cannot be used with the file");
    expectRefusal("generate --shape star --generator eller", "eller carves only rectangles");
    expectRefusal("generate --ends farthest --start 1,1", "cannot be used with --start");
    expectRefusal("generate --ends nearest", "the only one is farthest");
}

TEST_F(ShapeCommands, EndsMoveApartAndOpenInAnyMaze)
{
    write("maze.txt", "|---|---|---|\n"
                      "            |\n"
                      "|   |   |---|\n"
                      "|   |        \n"
                      "|---|---|---|\n");
    EXPECT_EQ(clew("info maze.txt --json").json()["decisions"].toInt(), 2);
    EXPECT_EQ(clew("convert maze.txt --ends farthest --open-ends").out, "|---|---|---|\n"
                                                                        "|           |\n"
                                                                        "|   |   |---|\n"
                                                                        "    |        \n"
                                                                        "|---|---|---|\n");
}

} // namespace
} // namespace clew
