// A line "rows cols", then a matrix of the wall to the right of each cell, and then one of the wall
// below each cell. 1 is a wall.

#include "formats/Readers.h"
#include "formats/blocks/GridLines.h"

#include <algorithm>

namespace clew {
namespace {

struct WallMatrices {
    std::vector<std::int64_t> size;
    std::vector<Text> rows; ///< Of both matrices.
};

/// Reads until the text no longer fits the format. Only looks ahead.
WallMatrices wallMatricesIn(Source& source)
{
    WallMatrices found;
    for (int ahead = 0; const Text* line = source.line(ahead); ++ahead) {
        if (found.size.empty()) {
            found.size = isOnlyNumbers(*line) ? numbersIn(*line) : found.size;
            if (found.size.size() != 2 && !trimmed(*line).empty()) {
                break;
            }
            continue;
        }
        Text row = *line;
        std::erase_if(row, [](char32_t symbol) { return isOneOf(symbol, U" \t,;"); });
        if (std::ssize(row) == found.size.back() && countOf(row, U"01") == std::ssize(row)) {
            found.rows.push_back(std::move(row));
        } else if (!row.empty()) {
            break;
        }
    }
    return found;
}

bool hasBothMatrices(const WallMatrices& found)
{
    return found.size.size() == 2 && !found.rows.empty() &&
           std::ssize(found.rows) == 2 * found.size[0];
}

} // namespace

bool looksLikeSchool21(Source& source, const ReadOptions& /*options*/)
{
    // Two equal matrices are a block grid printed twice. The outer wall may have only two gaps.
    const WallMatrices found = wallMatricesIn(source);
    const auto middle = found.rows.begin() + std::ssize(found.rows) / 2;
    return hasBothMatrices(found) && !std::equal(found.rows.begin(), middle, middle) &&
           std::count_if(found.rows.begin(), middle,
                         [](const Text& row) { return row.back() == U'0'; }) +
                   countOf(found.rows.back(), U"0") <=
               2;
}

Reading readSchool21(Source& source, const ReadOptions& /*options*/)
{
    const WallMatrices found = wallMatricesIn(source);
    if (!hasBothMatrices(found)) {
        source.fail("a School 21 maze needs a line 'rows cols', and two matrices of 0 and 1 of "
                    "that size");
    }
    Maze maze(source.claimedSize(found.size[0], found.size[1]));
    for (const Cell cell : everyCell(maze.size())) {
        if (found.rows[cell.row][cell.col] == U'0') {
            maze.open(cell, Direction::East);
        }
        if (found.rows[maze.rows() + cell.row][cell.col] == U'0') {
            maze.open(cell, Direction::South);
        }
    }
    return {.maze = std::move(maze), .format = "school21"};
}

} // namespace clew
