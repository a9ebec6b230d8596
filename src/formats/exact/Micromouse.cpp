#include "formats/MazeRows.h"
#include "formats/Readers.h"
#include "formats/write/Writers.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace clew {
namespace {

/// A classic maze has 16 x 16 cells, and a half-size one 32 x 32.
constexpr std::size_t classicMaz = 256;
constexpr std::size_t longestMaz = 1024;

/// Parses a line "x y N E S W". The cell's row is y, which counts upward.
std::optional<ListedCell> numLineOf(TextView line)
{
    const auto words =
        line.size() <= longestHeading ? wordsOf(line, U" \t,;") : std::vector<TextView>();
    if (words.size() != 6) {
        return std::nullopt;
    }
    unsigned walls = 0;
    for (unsigned bit = 0; bit < 4; ++bit) {
        if (words[2 + bit] != U"0" && words[2 + bit] != U"1") {
            return std::nullopt;
        }
        walls |= words[2 + bit] == U"1" ? 1U << bit : 0U;
    }
    const Cell cell{coordinateIn(words[1]), coordinateIn(words[0])};
    return std::min(cell.row, cell.col) >= 0
               ? std::optional(ListedCell{cell, sidesWithoutWalls(walls)})
               : std::nullopt;
}

/// Whether the list seems to be cut off after a whole column. The maze is then still a rectangle,
/// but has more gaps on its right than an exit explains.
bool endsAfterAColumn(const Maze& maze)
{
    const std::size_t onRight = cellsAtGaps(maze, Direction::East).size();
    const bool exit =
        maze.isOpen(maze.size().lastCell(), Direction::East) || maze.gaps().size() == 2;
    return onRight > 1 || (onRight == 1 && !exit);
}

} // namespace

bool looksLikeMaz(Source& source, const ReadOptions& options)
{
    const std::string_view bytes = source.peekBytes(longestMaz + 1);
    const auto isWalls = [](char byte) { return static_cast<unsigned char>(byte) < 16; };
    if (std::ranges::all_of(bytes, isWalls)) {
        return bytes.find_first_not_of(std::string_view("\0\t\n\r", 4)) != std::string_view::npos;
    }
    // Some programs keep their own marks in the upper half of each byte.
    try {
        readMaz(source, options);
        return (bytes.front() & 0xC) == 0xC && (bytes.back() & 0x3) == 0x3 &&
               bytes.find_first_not_of(bytes[0]) != std::string::npos;
    } catch (const Error&) {
        return false;
    }
}

Reading readMaz(Source& source, const ReadOptions& /*options*/)
{
    const std::string_view bytes = source.peekBytes(longestMaz + 1);
    if (bytes.size() != classicMaz && bytes.size() != longestMaz) {
        source.fail(fmt::format("a binary micromouse maze has 256 or 1,024 bytes, but this has {}",
                                bytes.size() > longestMaz ? "more" : grouped(std::ssize(bytes))));
    }
    const int side = bytes.size() == classicMaz ? 16 : 32;
    ListedCells cells(source, ListedCells::Counting::Upward);
    for (const Cell cell : everyCell({side, side})) {
        cells.add({cell, sidesWithoutWalls(
                             static_cast<unsigned char>(bytes[cell.col * side + cell.row]))});
    }
    return {.maze = cells.build(), .format = "maz", .micromouse = true};
}

bool looksLikeNum(Source& source, const ReadOptions& /*options*/)
{
    // A grid of 0 and 1 that is six cells wide has such lines too, but repeats its "coordinates".
    constexpr std::size_t enoughCells = 8; // Twice as many cells as the digits 0 and 1 can name.
    const bool named = extensionOf(source.name()) == ".num";
    std::set<Cell> cells;
    Size size;
    std::int64_t rowsOfSix = 0;
    for (const TextView line : source.lines(mostTitleLines)) {
        rowsOfSix +=
            wordsOf(line.substr(0, longestHeading), U" \t,;").size() == 6 && !holdsWord(line) ? 1
                                                                                              : 0;
        if (const auto listed = cells.size() < enoughCells ? numLineOf(line) : std::nullopt) {
            if (!cells.insert(listed->cell).second) {
                return named;
            }
            size = {std::max(size.rows, listed->cell.row + 1),
                    std::max(size.cols, listed->cell.col + 1)};
        }
    }
    return !cells.empty() && (named || std::max(size.rows, size.cols) > 2 ||
                              (std::ssize(cells) == size.cells() && rowsOfSix == size.cells()));
}

Reading readNum(Source& source, const ReadOptions& options)
{
    ListedCells cells(source, ListedCells::Counting::Upward);
    int count = 0;
    std::size_t otherText = 0;
    for (; source.line() != nullptr; source.skipLines()) {
        const TextView text = trimmed(*source.line());
        if (const auto listed = numLineOf(text)) {
            cells.add(*listed, source.lineNumber());
            source.allowLines(maxLines + 2 * ++count);
            continue;
        }
        otherText += source.line()->size();
        const bool numbers = !text.empty() && std::ranges::none_of(text.substr(0, 3), isLetter) &&
                             (isDigit(text[0]) || (text[0] == U'-' && isDigit(text.back())));
        if ((count > 0 && numbers) || otherText > maxLookAhead) {
            source.failAt(source.lineNumber(),
                          "expected 'x y N E S W', with 0 or 1 for each wall, but found " +
                              quotation(text));
        }
    }
    if (count == 0) {
        source.fail("there is no line of the form 'x y N E S W' in it");
    }
    Reading reading{.maze = cells.build(), .format = "num", .micromouse = true};
    if (options.format == nullptr && endsAfterAColumn(reading.maze)) {
        source.ask(0, "the maze has gaps in its right-hand wall, so the file looks cut short",
                   {wholeFile("num")});
    }
    return reading;
}

void writeNum(const Maze& maze, Output& output, const WriteOptions& options)
{
    std::string lines;
    for (int x = 0; x < maze.cols(); ++x) {
        lines.clear();
        for (int y = 0; y < maze.rows(); ++y) {
            lines += std::to_string(x) + ' ' + std::to_string(y);
            for (const Direction side :
                 {Direction::North, Direction::East, Direction::South, Direction::West}) {
                lines += maze.isOpen({maze.rows() - 1 - y, x}, side) ? " 0" : " 1";
            }
            lines += '\n';
        }
        output.write(lines);
        options.progress(static_cast<double>(x) / maze.cols());
    }
}

} // namespace clew
