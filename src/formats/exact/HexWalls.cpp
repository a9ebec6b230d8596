#include "formats/MazeRows.h"
#include "formats/Readers.h"
#include "formats/blocks/GridLines.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// In a grid of other digits, one row may look like hex walls by chance, but not this many cells.
constexpr std::size_t fewestHexDigits = 12;

/// The open sides of each cell; none if the line is not hex digits, side by side or spaced.
std::vector<Tile> hexRowOf(TextView line)
{
    line = trimmed(line);
    const bool spaced = line.size() > 1 && isBlank(line[1]);
    std::vector<Tile> tiles;
    for (std::size_t i = 0; i < line.size(); i += spaced ? 2 : 1) {
        const std::size_t walls = TextView(U"0123456789ABCDEF").find(upper(line[i]));
        if (walls == TextView::npos || (spaced && i > 0 && !isBlank(line[i - 1]))) {
            return {};
        }
        tiles.push_back(static_cast<Tile>(sidesWithoutWalls(static_cast<unsigned>(walls)).bits()));
    }
    return tiles;
}

/// The cell at "x,y", perhaps after a word such as "entry".
std::optional<Cell> hexPlaceOf(TextView line)
{
    const auto numbers = numbersIn(line.substr(0, 64));
    if (numbers.size() != 2 || !isOneOf(U',', line) || isOneOf(U'-', line)) {
        return std::nullopt;
    }
    return Cell{static_cast<int>(std::min<std::int64_t>(numbers[1], maxSide)),
                static_cast<int>(std::min<std::int64_t>(numbers[0], maxSide))};
}

/// Whether the row is walled on top and at both ends, and its cells agree about their walls.
bool isHexTopRow(std::span<const Tile> tiles)
{
    const auto disagree = [](Tile left, Tile right) {
        return hasSide(left, Direction::East) != hasSide(right, Direction::West);
    };
    const auto gaps =
        std::ranges::count_if(tiles, [](Tile tile) { return hasSide(tile, Direction::North); });
    return !tiles.empty() && std::ranges::adjacent_find(tiles, disagree) == tiles.end() &&
           gaps + (hasSide(tiles.front(), Direction::West) ? 1 : 0) +
                   (hasSide(tiles.back(), Direction::East) ? 1 : 0) <=
               (tiles.size() > 3 ? 1 : 0);
}

std::optional<int> firstHexRow(Source& source)
{
    return source.findLine([](TextView line) { return isHexTopRow(hexRowOf(line)); });
}

Maze readHexRows(Source& source)
{
    const auto cols = std::ssize(hexRowOf(*source.line()));
    source.claimedSize(1, cols, source.lineNumber());
    MazeRows rows(static_cast<int>(cols));
    int last = 0;
    for (; !source.filledLine().empty(); source.skipLines()) {
        const std::vector<Tile> tiles = hexRowOf(*source.line());
        if (tiles.empty() || (tiles.size() == 1 && cols > 1 && source.lineNumber() > last + 1)) {
            break;
        }
        if (std::ssize(tiles) != cols) {
            source.failAt(source.lineNumber(),
                          fmt::format("this row has {}, but the rows above have {}",
                                      counted(std::ssize(tiles), "cell"), cols));
        }
        source.claimedSize(rows.rows() + 1, cols, source.lineNumber());
        std::ranges::copy(tiles, rows.addRow().begin());
        last = source.lineNumber();
    }
    rows.requireAgreement(source);
    Maze maze = rows.build();
    if (cellsAtGaps(maze, Direction::South).size() > 1) {
        source.failAt(last,
                      "the maze has no bottom wall; is it cut short, or the next row broken?");
    }
    return maze;
}

} // namespace

bool looksLikeHexWalls(Source& source, const ReadOptions& /*options*/)
{
    const auto first = firstHexRow(source);
    if (!first) {
        return false;
    }
    // Digits without letters can agree about their walls by chance. So there must be many of them,
    // or an "x,y" line below them.
    MazeRows rows(static_cast<int>(hexRowOf(*source.line(*first)).size()));
    bool letters = false;
    bool varied = false;
    for (int ahead = *first; const Text* line = source.line(ahead); ++ahead) {
        const std::vector<Tile> tiles = hexRowOf(*line);
        if (trimmed(*line).empty()) {
            continue;
        }
        if (rows.rows() > 0 && tiles.size() != rows.row(0).size()) {
            if (hexPlaceOf(*line) && (letters || !rows.disagreement())) {
                return true;
            }
            break;
        }
        letters = letters || std::ranges::any_of(*line, isLetter);
        varied = varied || std::ranges::count(tiles, tiles[0]) < std::ssize(tiles);
        std::ranges::copy(tiles, rows.addRow().begin());
    }
    return varied && rows.rows() >= 2 &&
           (letters || rows.rows() * rows.row(0).size() >= fewestHexDigits) && !rows.disagreement();
}

Reading readHexWalls(Source& source, const ReadOptions& /*options*/)
{
    const auto first = firstHexRow(source);
    if (!first) {
        source.fail("there is no row of hex digits with a wall along its top in it");
    }
    source.skipLines(*first);
    Reading reading{.maze = readHexRows(source), .format = "hex", .givenBy = EndpointRule::Stated};
    for (std::vector<Cell>* cells : {&reading.starts, &reading.goals}) {
        const auto place = hexPlaceOf(source.filledLine());
        if (!place) {
            reading.hints.push_back(
                {.role = cells == &reading.starts ? Role::Start : Role::Goal,
                 .what = fmt::format("there is no 'x,y' after line {}", source.lineNumber() - 1)});
            continue;
        }
        if (!reading.maze.contains(*place)) {
            source.failAt(source.lineNumber(),
                          fmt::format("x {}, y {} is outside the maze, which is {}", place->col,
                                      place->row, toString(reading.maze.size())));
        }
        cells->push_back(*place);
        source.skipLines();
    }
    return reading;
}

} // namespace clew
