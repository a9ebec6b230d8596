#include "formats/MazeRows.h"
#include "formats/Readers.h"
#include "formats/write/Writers.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace clew {
namespace {

/// The order of the walls in a line of a .num file, and of the bits in a byte of a .maz file.
constexpr Order clockwise = {Direction::North, Direction::East, Direction::South, Direction::West};

/// Each cell's walls as the bits of a .maz byte, by x and then by y, which runs upward.
using WallColumns = std::vector<std::vector<std::uint8_t>>;

/// The first two cells that disagree about a wall, in the file's own coordinates.
std::optional<std::string> disagreementIn(const WallColumns& columns)
{
    const auto describe = [](std::size_t x, std::size_t y, std::size_t x2, std::size_t y2) {
        return fmt::format("the cells at x {}, y {} and x {}, y {} disagree about the wall between "
                           "them",
                           x, y, x2, y2);
    };
    for (std::size_t x = 0; x < columns.size(); ++x) {
        for (std::size_t y = 0; y < columns[x].size(); ++y) {
            const unsigned walls = columns[x][y];
            if (y > 0 && (walls >> 2U & 1U) != (columns[x][y - 1] & 1U)) {
                return describe(x, y - 1, x, y);
            }
            if (x > 0 && (walls >> 2U & 2U) != (columns[x - 1][y] & 2U)) {
                return describe(x - 1, y, x, y);
            }
        }
    }
    return std::nullopt;
}

Reading readingOfColumns(WallColumns columns, std::string_view format, const Source& source)
{
    if (const auto disagreement = disagreementIn(columns)) {
        source.fail(*disagreement);
    }
    MazeRows rows(static_cast<int>(columns.size()));
    for (std::size_t y = columns[0].size(); y-- > 0;) {
        const std::span<Tile> tiles = rows.addRow();
        for (std::size_t x = 0; x < columns.size(); ++x) {
            for (std::size_t bit = 0; bit < clockwise.size(); ++bit) {
                addSide(tiles[x], clockwise[bit], (columns[x][y] >> bit & 1U) == 0);
            }
        }
    }
    columns.clear();
    return {.maze = rows.build(), .format = format, .micromouse = true};
}

/// A classic maze has 16 x 16 cells, and a half-size one 32 x 32.
constexpr std::size_t longestMaz = 1024;

std::optional<WallColumns> columnsOfMaz(std::string_view bytes)
{
    if (bytes.size() != 256 && bytes.size() != longestMaz) {
        return std::nullopt;
    }
    const std::size_t side = bytes.size() == 256 ? 16 : 32;
    WallColumns columns;
    for (std::size_t x = 0; x < side; ++x) {
        const std::string_view column = bytes.substr(x * side, side);
        columns.emplace_back(column.begin(), column.end());
    }
    return columns;
}

struct NumLine {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::uint8_t walls = 0;
};

constexpr TextView numSeparators = U" \t,;";

std::optional<NumLine> numLineOf(TextView line)
{
    const auto words = line.size() <= 200 ? wordsOf(line, numSeparators) : std::vector<TextView>();
    if (words.size() != 6) {
        return std::nullopt;
    }
    NumLine cell{numberIn(words[0]).value_or(-1), numberIn(words[1]).value_or(-1)};
    for (unsigned bit = 0; bit < 4; ++bit) {
        if (words[2 + bit] != U"0" && words[2 + bit] != U"1") {
            return std::nullopt;
        }
        cell.walls |= words[2 + bit] == U"1" ? 1U << bit : 0U;
    }
    return cell.x >= 0 && cell.y >= 0 ? std::optional(cell) : std::nullopt;
}

/// Such a list is a rectangle too, but has more gaps on its right than an exit explains.
bool endsAfterAColumn(const Maze& maze)
{
    const std::vector<Gap> gaps = maze.gaps();
    const auto onRight = std::ranges::count(gaps, Direction::East, &Gap::side);
    const bool exit = maze.isOpen(maze.size().lastCell(), Direction::East) || gaps.size() == 2;
    return onRight > 1 || (onRight == 1 && !exit);
}

} // namespace

bool looksLikeMaz(Source& source, const ReadOptions& /*options*/)
{
    const std::string_view bytes = source.peekBytes(longestMaz + 1);
    const auto isWalls = [](char byte) { return static_cast<unsigned char>(byte) < 16; };
    if (std::ranges::all_of(bytes, isWalls)) {
        return bytes.find_first_not_of(std::string_view("\0\t\n\r", 4)) != std::string_view::npos;
    }
    // Some programs keep their own marks in the upper half of each byte.
    const auto columns = columnsOfMaz(bytes);
    return columns && !disagreementIn(*columns) && (bytes.front() & 0xC) == 0xC &&
           (bytes.back() & 0x3) == 0x3 && bytes.find_first_not_of(bytes[0]) != std::string::npos;
}

Reading readMaz(Source& source, const ReadOptions& /*options*/)
{
    const std::string_view bytes = source.peekBytes(longestMaz + 1);
    auto columns = columnsOfMaz(bytes);
    if (!columns) {
        source.fail(fmt::format("a binary micromouse maze has 256 or 1,024 bytes, but this has {}",
                                bytes.size() > longestMaz ? "more" : grouped(std::ssize(bytes))));
    }
    return readingOfColumns(std::move(*columns), "maz", source);
}

bool looksLikeNum(Source& source, const ReadOptions& /*options*/)
{
    // A grid of 0 and 1 that is six cells wide has such lines too, but repeats its "coordinates".
    std::set<std::pair<std::int64_t, std::int64_t>> cells;
    std::int64_t width = 0;
    std::int64_t height = 0;
    for (int ahead = 0; ahead < 100 && cells.size() < 8 && source.line(ahead) != nullptr; ++ahead) {
        if (const auto cell = numLineOf(*source.line(ahead))) {
            if (!cells.emplace(cell->x, cell->y).second) {
                return extensionOf(source.name()) == ".num";
            }
            width = std::max(width, cell->x + 1);
            height = std::max(height, cell->y + 1);
        }
    }
    return !cells.empty() &&
           (cells.size() > 4 || std::max(width, height) > 2 ||
            std::ssize(cells) == width * height || extensionOf(source.name()) == ".num");
}

Reading readNum(Source& source, const ReadOptions& options)
{
    constexpr std::uint8_t listed = 0x10;
    WallColumns columns;
    Size size;
    int count = 0;
    std::size_t otherText = 0;
    for (; source.line() != nullptr; source.skipLines()) {
        const TextView text = trimmed(*source.line());
        const auto cell = numLineOf(text);
        if (!cell) {
            otherText += source.line()->size();
            const bool numbers = !text.empty() &&
                                 std::ranges::none_of(text.substr(0, 3), isLetter) &&
                                 (isDigit(text[0]) || (text[0] == U'-' && isDigit(text.back())));
            if ((count > 0 && numbers) || otherText > maxLookAhead) {
                source.failAt(source.lineNumber(),
                              fmt::format("expected 'x y N E S W', with 0 or 1 for each wall, but "
                                          "found {}",
                                          quotation(text)));
            }
            continue;
        }
        size =
            source.claimedSize(std::max<std::int64_t>(size.rows, cell->y + 1),
                               std::max<std::int64_t>(size.cols, cell->x + 1), source.lineNumber());
        columns.resize(size.cols);
        std::vector<std::uint8_t>& column = columns[cell->x];
        column.resize(std::max<std::size_t>(column.size(), cell->y + 1));
        if (column[cell->y] != 0) {
            source.failAt(source.lineNumber(),
                          fmt::format("the cell at x {}, y {} is listed twice", cell->x, cell->y));
        }
        column[cell->y] = cell->walls | listed;
        source.allowLines(maxLines + 2 * ++count);
    }
    if (count == 0) {
        source.fail("there is no line of the form 'x y N E S W' in it");
    }
    for (int x = 0; x < size.cols; ++x) {
        if (const auto y = std::ranges::find(columns[x], 0) - columns[x].begin(); y < size.rows) {
            source.fail(
                fmt::format("the cell at x {}, y {} is missing; is the file cut short?", x, y));
        }
    }
    Reading reading = readingOfColumns(std::move(columns), "num", source);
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
            for (const Direction side : clockwise) {
                lines += maze.isOpen({maze.rows() - 1 - y, x}, side) ? " 0" : " 1";
            }
            lines += '\n';
        }
        output.write(lines);
        options.progress(static_cast<double>(x) / maze.cols());
    }
}

} // namespace clew
