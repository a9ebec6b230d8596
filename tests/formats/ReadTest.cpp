#include "formats/Samples.h"

#include "formats/Endpoints.h"
#include "formats/Question.h"
#include "text/Text.h"

#include <functional>

namespace clew {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string asUtf16(const std::string& text)
{
    std::string bytes = "\xFF\xFE";
    for (const char32_t symbol : decoded(replaced(text, "\n", "\r\n"))) {
        bytes += {static_cast<char>(symbol & 0xFFU), static_cast<char>(symbol >> 8U)};
    }
    return bytes;
}

TEST(Read, EveryTextFormatReadsTheSameHoweverItWasSaved)
{
    using File = const std::string&;
    const std::vector<std::function<std::string(File)>> ways = {
        [](File text) { return replaced(text, "\n", "\r\n"); },
        [](File text) { return replaced(text, "\n", "\r"); },
        [](File text) { return "\xEF\xBB\xBF" + text; },
        asUtf16,
        [](File text) { return "    " + replaced(text, "\n", "\n    "); },
        [](File text) { return "\t" + replaced(text, "\n", "\n\t"); },
        [](File text) { return replaced(text, "\n", "  \n"); },
        [](File text) { return replaced(replaced(text, "    \n", "\n"), " \n", "\n"); },
        [](File text) { return text.substr(0, text.size() - 1); },
        [](File text) { return "\n\n" + replaced(text, "\n", "\n\n"); },
        [](File text) { return "My first maze\nRows: 3\n" + text + "Solved in 4 moves.\n$ "; },
        [](File text) { return "\xCB\xE0\xE1\xE8\xF0\xE8\xED\xF2 1\n" + text + "Ende \xFC\n"; },
        [](File text) { return "\x1B[32m" + replaced(text, "\n", "\x1B[0m\n"); },
    };
    std::vector<std::string> files = {"type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n"};
    for (const Format& format : formats()) {
        if (format.canWrite()) {
            files.push_back(written(labMaze(), format.name));
        }
    }
    for (const std::string& file : files) {
        const Maze clean = readMaze(file, "maze").maze;
        for (const auto& way : ways) {
            ASSERT_THAT(refusalOf(way(file)), StartsWith("read as")) << way(file);
            EXPECT_EQ(readMaze(way(file), "MAZE.TXT").maze, clean) << way(file);
        }
    }
}

TEST(Read, AMazeInAnotherEncodingIsToBeSavedAsUtf8)
{
    const std::string blocks = written(labMaze(), "blocks");
    for (const std::string& text :
         {replaced(blocks, "#", "\xDB"), replaced(blocks, " ", "\xB7"),
          replaced(written(labMaze(), "plus"), "-", "\xC4"), asUtf16(blocks).substr(2)}) {
        EXPECT_THAT(refusalOf(text), testing::EndsWith("save it as UTF-8")) << text;
    }
}

TEST(Read, ACharacterMaySpanTwoPiecesOfTheInput)
{
    Random random(4);
    const Maze maze = perfectMaze(random, {120, 120});
    const std::string text = replaced(written(maze, "unicode"), "\n", "\r\n");
    for (const std::string& bytes : {text, "\n" + text, "\n\n" + text, asUtf16(text)}) {
        EXPECT_EQ(readMaze(bytes, "maze").maze, maze);
    }
}

TEST(Read, AQuestionCarriesTheOptionsThatSettleIt)
{
    const std::string grid = "1 0 1 1\n1 0 0 1\n0 1 1 0\n";
    try {
        readMaze(grid, "grid");
        FAIL();
    } catch (const Question& question) {
        EXPECT_EQ(question.cause(), "grid: cannot tell whether 0 or 1 is the wall");
        ASSERT_EQ(question.choices().size(), 2U);
        const Choice& choice = question.choices()[0];
        EXPECT_EQ(choice.meaning, "1 is the wall");
        EXPECT_TRUE(choice.maze->isSolid(Cell{0, 0}));
        EXPECT_EQ(readMaze(grid, "grid", withChoice({}, choice)).maze, *choice.maze);
    }
}

TEST(Read, WhatIsWrittenReadsBack)
{
    Random random(5);
    for (int round = 0; round < 400; ++round) {
        const Maze maze = someMaze(random, {1 + round % 7, 1 + round / 7 % 8});
        for (const std::string_view name : {"clew", "lab", "plus", "unicode"}) {
            const std::string text = written(maze, name);
            ASSERT_EQ(refusalOf(text), "read as " + std::string(name)) << text;
            ASSERT_EQ(readMaze(text, "maze").maze, maze) << text;
        }
        Maze closed = maze;
        for (const Gap gap : maze.gaps()) {
            closed.close(gap.cell, gap.side);
        }
        ASSERT_EQ(readMaze(written(maze, "micromouse"), "maze").maze, closed);
        ASSERT_EQ(readMaze(written(maze, "lab", {.closed = true}), "maze").maze, closed);
        const std::string list = written(maze, "num");
        ASSERT_EQ(refusalOf(list), "read as num") << list;
        ASSERT_TRUE(std::ranges::equal(readMaze(list, "maze").maze.tiles(), closed.tiles()))
            << list;

        const std::string blocks = written(maze, "blocks");
        ASSERT_EQ(refusalOf(blocks), "read as blocks") << blocks;
        const Maze grid = readMaze(blocks, "maze").maze;
        ASSERT_EQ(grid.size(), (Size{2 * maze.rows() + 1, 2 * maze.cols() + 1})) << blocks;
        for (const std::string_view name : {"array", "csv"}) {
            const std::string digits = written(maze, name);
            ASSERT_THAT(refusalOf(digits), StartsWith("read as")) << digits;
            ASSERT_TRUE(std::ranges::equal(readMaze(digits, "maze").maze.tiles(), grid.tiles()));
        }
        if (!maze.isGoal(maze.start())) {
            ASSERT_EQ(readMaze(written(grid, "blocks"), "maze").maze, grid) << blocks;
        }
    }
}

TEST(Read, AnyFieldOfBlocksReadsBack)
{
    Random random(6);
    for (int round = 0; round < 1500; ++round) {
        const Size size{1 + round % 9, 3 + round / 9 % 8};
        const unsigned solidInTen = 1 + round % 8;
        const Cell start = someCell(random, size);
        const Cell goal{someCell(random, size).row, (start.col + 1) % size.cols};
        Maze maze = Maze::fromBlocks(size, [&](int row, std::span<Ground> cells) {
            for (int col = 0; col < size.cols; ++col) {
                const bool endpoint = Cell{row, col} == start || Cell{row, col} == goal;
                cells[col] =
                    !endpoint && random.below(10) < solidInTen ? Ground::Solid : Ground::Floor;
            }
        });
        maze.setStart(start);
        maze.setGoals({goal});
        if (maze.hasSolidCells()) {
            const std::string text = written(maze, "blocks");
            ASSERT_EQ(refusalOf(text), "read as blocks") << text;
            ASSERT_EQ(readMaze(text, "maze").maze, maze) << text;
        }
    }
}

TEST(Read, ForeignFilesAreRefused)
{
    EXPECT_EQ(refusalOf(""), "maze.txt: it is empty");
    for (const std::string_view text :
         {" \n\n", "Dear reader,\nthis is a letter.\n", "#######\n", "name,age\nAda,36\nAlan,41\n",
          "int main()\n{\n    if (a) {\n        b();\n    }\n}\n",
          "# Notes\n\n- one\n- two\n\n---\n"}) {
        EXPECT_THAT(refusalOf(text), StartsWith("maze.txt: there is no maze in it")) << text;
    }
    EXPECT_THAT(refusalOf("| key | value |\n|-----|-------|\n| one | 1     |\n"),
                StartsWith("maze.txt:3: the drawing is cut short"));
    EXPECT_THAT(refusalOf(std::string("PK\3\4\0\0", 6)), HasSubstr("a zip archive"));
    EXPECT_THAT(refusalOf(std::string("MZ\3\0\0", 5)), HasSubstr("binary data"));
    EXPECT_THAT(refusalOf("<?xml version=\"1.0\"?>\n<svg>"),
                HasSubstr("the SVG drawing is cut short"));
}

TEST(Read, EachEndpointComesFromTheFirstRuleThatGivesIt)
{
    const std::string marked = "+-+-+-+\n      |\n+ +-+ +\n|   |G \n+-+-+-+\n";
    const MazeFile file = readMaze(marked, "maze.txt");
    EXPECT_EQ(file.startRule, EndpointRule::Gaps);
    EXPECT_EQ(file.goalRule, EndpointRule::Marks);
    const MazeFile moved = readMaze(marked, "maze.txt", {.start = Cell{1, 1}});
    EXPECT_EQ(moved.startRule, EndpointRule::Flags);
    EXPECT_EQ(endpointsOf(moved.maze), (Endpoints{Cell{1, 1}, {{1, 2}}}));

    const std::string closed = "+-+-+-+\n|     |\n+ +-+ +\n|   | |\n+-+-+-+\n";
    EXPECT_EQ(readMaze(closed, "maze.txt").startRule, EndpointRule::Corners);
    EXPECT_EQ(endpointsOf(readMaze(closed, "MAZE.MAP").maze),
              (Endpoints{Cell{1, 0}, {{0, 1}, {1, 1}}}));
    EXPECT_THAT(refusalOf(closed, {.start = Cell{2, 0}}), HasSubstr("outside the maze"));
}

TEST(ClewFile, DamageIsRefusedWithTheLine)
{
    const std::string text = written(labMaze(), "clew");
    EXPECT_THAT(refusalOf(replaced(text, "end\n", "")), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf(replaced(text, "clew 1", "clew 3")), HasSubstr("newer"));
    EXPECT_EQ(refusalOf(replaced(text, "5A3", "1A3")),
              "maze.txt:7: cells (1, 0) and (1, 1) disagree about the wall between them");
    EXPECT_THAT(refusalOf(replaced(text, "size 3 3", "size 3 70000")),
                StartsWith("maze.txt:2: a maze cannot be"));
}

/// Open but for the outer wall, and a wall east of the bottom left cell.
std::string binaryMicromouse()
{
    std::string bytes;
    for (int x = 0; x < 16; ++x) {
        for (int y = 0; y < 16; ++y) {
            bytes += static_cast<char>((y == 15 ? 1 : 0) + (x == 15 || x + y == 0 ? 2 : 0) +
                                       (y == 0 ? 4 : 0) + (x == 0 || (x == 1 && y == 0) ? 8 : 0));
        }
    }
    return bytes;
}

TEST(Micromouse, BinaryCountsUpEachColumn)
{
    const MazeFile file = readMaze(binaryMicromouse(), "contest");
    EXPECT_EQ(file.format->name, "maz");
    EXPECT_EQ(file.maze.passages(Cell{15, 0}), Sides(Direction::North));
    EXPECT_EQ(file.maze.start(), (Cell{15, 0}));
    EXPECT_THAT(file.maze.goals(), ElementsAre(Cell{7, 7}, Cell{7, 8}, Cell{8, 7}, Cell{8, 8}));

    std::string bytes = binaryMicromouse();
    EXPECT_THAT(refusalOf(bytes.substr(0, 200)), HasSubstr("but this has 200"));
    bytes[16] = 4;
    EXPECT_THAT(refusalOf(bytes), HasSubstr("(x 0, y 0) and (x 1, y 0) disagree"));
}

TEST(Micromouse, AWallListMustNameEachCellOnce)
{
    const std::string list = written(labMaze(), "num");
    const std::size_t line = list.find('\n') + 1;
    EXPECT_THAT(refusalOf(list.substr(0, 8 * line)), HasSubstr("(x 2, y 2) is missing"));
    EXPECT_THAT(refusalOf(list + list.substr(0, line)),
                StartsWith("maze.txt:10: the cell (x 0, y 0) is listed twice"));
    EXPECT_THAT(refusalOf(list + "3 0 1 1\n"), StartsWith("maze.txt:10: expected 'x y N E S W'"));
    EXPECT_THAT(refusalOf(list + "99999 0 1 1 1 1\n"), StartsWith("maze.txt:10: a maze cannot"));
    EXPECT_EQ(refusalOf("1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 1 0 1\n1 1 1 1 1 1\n"), "read as blocks");
}

} // namespace
} // namespace clew
