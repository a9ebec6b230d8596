// Mazes are written in each text family, and then changed as people and their programs change them.
// Clew must give the right answer, or none.

#include "formats/Samples.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace clew {
namespace {

using Lines = std::vector<std::string>;

Lines linesIn(const std::string& text)
{
    Lines lines;
    for (std::size_t from = 0; from < text.size(); from = text.find('\n', from) + 1) {
        lines.push_back(text.substr(from, text.find('\n', from) - from));
    }
    return lines;
}

std::string eachLine(const std::string& text, const std::function<std::string(std::string)>& change)
{
    std::string changed;
    for (const std::string& line : linesIn(text)) {
        changed += change(line) + '\n';
    }
    return changed;
}

std::string withoutTrailingSpaces(std::string line)
{
    return line.erase(line.find_last_not_of(' ') + 1);
}

std::string withoutOuterSpaces(std::string line)
{
    return withoutTrailingSpaces(line.erase(0, line.find_first_not_of(' ')));
}

/// Replaces each run of spaces that reaches a tab stop with a tab, as an editor does.
std::string withTabs(const std::string& line, std::size_t stop)
{
    std::string tabbed;
    for (std::size_t from = 0; from < line.size(); from += stop) {
        const std::string part = line.substr(from, stop);
        tabbed +=
            part.size() == stop && part.ends_with("  ") ? withoutTrailingSpaces(part) + '\t' : part;
    }
    return tabbed;
}

std::string asHexWalls(const Maze& maze)
{
    std::string text;
    for (Cell cell; cell.row < maze.rows(); ++cell.row, text += '\n') {
        for (cell.col = 0; cell.col < maze.cols(); ++cell.col) {
            const auto bit = [&](Direction side) { return maze.passages(cell).has(side) ? 0 : 1; };
            text += fmt::format("{:X}", bit(Direction::North) + 2 * bit(Direction::East) +
                                            4 * bit(Direction::South) + 8 * bit(Direction::West));
        }
    }
    return text + fmt::format("\n{},{}\n{},{}\n", maze.start().col, maze.start().row,
                              maze.goals()[0].col, maze.goals()[0].row);
}

std::string asPyamaze(const Maze& maze)
{
    std::string text = "  cell  ,E,W,N,S\n";
    for (Cell cell; cell.col < maze.cols(); ++cell.col) {
        for (cell.row = 0; cell.row < maze.rows(); ++cell.row) {
            const Sides open = maze.passages(cell);
            text += fmt::format("\"({}, {})\",{:d},{:d},{:d},{:d}\n", cell.row + 1, cell.col + 1,
                                open.has(Direction::East), open.has(Direction::West),
                                open.has(Direction::North), open.has(Direction::South));
        }
    }
    return text;
}

class Retyping : public testing::TestWithParam<std::string> {
protected:
    static constexpr int rounds = 60;

    /// A new maze in this test's family. Half have their endpoints moved inside.
    std::string nextText()
    {
        const auto side = [&] { return 4 + static_cast<int>(m_random.below(5)); };
        Maze maze = perfectMaze(m_random, {side(), side()});
        if (m_random.below(2) == 0) {
            maze.moveStart({0, 1 + static_cast<int>(m_random.below(3))});
            maze.moveGoals({{maze.rows() - 1, static_cast<int>(m_random.below(3))}});
        }
        return GetParam() == "hex"       ? asHexWalls(maze)
               : GetParam() == "pyamaze" ? asPyamaze(maze)
                                         : written(maze, GetParam());
    }

    /// Returns how many of the changed texts were answered.
    int answeredAfter(const std::function<std::string(const std::string&)>& change)
    {
        int answered = 0;
        for (int round = 0; round < rounds; ++round) {
            const std::string text = nextText();
            const std::string changed = change(text);
            const std::string answer = answerTo(changed);
            if (!answer.starts_with("asks") && !answer.starts_with("maze.txt:")) {
                EXPECT_EQ(answer, answerTo(text)) << changed;
                ++answered;
            }
        }
        return answered;
    }

    Random m_random{13};
};

TEST_P(Retyping, UnderATitleOrWithoutTrailingSpacesItReadsTheSame)
{
    EXPECT_EQ(answeredAfter([](const std::string& text) { return text; }), rounds);
    EXPECT_EQ(answeredAfter(
                  [](const std::string& text) { return eachLine(text, withoutTrailingSpaces); }),
              rounds);
    for (const std::string title : {"Maze 1\n", "My maze\n=======\n\n", "Level two\n---------\n"}) {
        EXPECT_EQ(
            answeredAfter([&](const std::string& text) { return title + text + "Good luck!\n"; }),
            rounds)
            << title;
    }
}

TEST_P(Retyping, OtherMarksGiveTheRightAnswerOrAQuestion)
{
    const bool marked =
        GetParam() != "hex" && GetParam() != "pyamaze" && formatNamed(GetParam()).holds.endpoints;
    for (const std::string marks : {"AB", "BE", "se", "PT", "EX", "23", "@$", "IO", "SX"}) {
        const auto remarked = [&](std::string text) {
            for (char& symbol : text) {
                symbol = !marked         ? symbol
                         : symbol == 'S' ? marks[0]
                         : symbol == 'G' ? marks[1]
                                         : symbol;
            }
            return text;
        };
        // Known letters are always answered. With others, so is the half that has no marks (every
        // contest maze has them), and a legend answers the rest.
        const bool known =
            !marked || marks == "AB" || marks == "BE" || marks == "se" || marks == "PT";
        EXPECT_GE(answeredAfter(remarked), known                        ? rounds
                                           : GetParam() == "micromouse" ? 0
                                                                        : rounds / 3)
            << marks;
        for (int round = 0; round < rounds / 6 && marked; ++round) {
            if (const std::string text = nextText(); text.find('S') != std::string::npos) {
                EXPECT_EQ(
                    answerTo(remarked(text), {.legend = {.start = {marks[0]}, .goal = {marks[1]}}}),
                    answerTo(text));
            }
        }
    }
}

TEST_P(Retyping, TabsAndTrimmedLinesAreMostlyRepaired)
{
    for (const std::size_t stop : {4, 8}) {
        if (GetParam() != "unicode") { // withTabs() counts bytes.
            EXPECT_GT(answeredAfter([=](const std::string& text) {
                          return eachLine(text,
                                          [=](const auto& line) { return withTabs(line, stop); });
                      }),
                      rounds * 9 / 10);
        }
    }
    EXPECT_GT(
        answeredAfter([](const std::string& text) { return eachLine(text, withoutOuterSpaces); }),
        rounds / 2);
}

TEST_P(Retyping, ACutOffEndIsNeverAnswered)
{
    for (int round = 0; round < 5 * rounds; ++round) {
        const std::string text = nextText();
        const auto lastLine = static_cast<std::uint32_t>(text.rfind('\n', text.size() - 2));
        std::string cut = text.substr(0, lastLine / 2 + m_random.below(lastLine / 2));
        if (round % 2 == 0) {
            cut.erase(cut.rfind('\n') + 1);
        }
        const std::string answer = answerTo(cut);
        if (answer.starts_with("asks") || answer.starts_with("maze.txt:")) {
            continue;
        }
        // Where only one passage crossed the cut, what is left is a whole maze with a gap there.
        const Maze maze = readMaze(cut, "maze.txt").maze;
        int ways = 0;
        for (Cell cell{maze.rows() - 1, 0}; cell.col < maze.cols(); ++cell.col) {
            ways +=
                (maze.hasSolidCells() ? !maze.isSolid(cell) : maze.isOpen(cell, Direction::South));
        }
        const auto right = std::ranges::count(maze.gaps(), Direction::East, &Gap::side);
        EXPECT_EQ(GetParam() == "num" ? right : ways, 1) << cut << '\n' << answer;
    }
}

INSTANTIATE_TEST_SUITE_P(Families, Retyping,
                         testing::Values("lab", "plus", "unicode", "micromouse", "blocks", "csv",
                                         "array", "num", "hex", "pyamaze"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace clew
