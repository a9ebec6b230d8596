#include "formats/blocks/GridMargins.h"

#include "formats/Cells.h"
#include "formats/NumberSymbols.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

enum class OuterWall {
    None,
    Broken, ///< Three sides are nearly closed. The fourth may have been cut off.
    Closed, ///< It has an entrance and an exit at most.
};

OuterWall outerWallOf(const SymbolGrid& grid, const GridKey& key)
{
    std::ptrdiff_t length = 0;
    std::ptrdiff_t openings = 0;
    std::ptrdiff_t mostOpenings = 0;
    for (const Direction side : compass) {
        const Text edge = edgeOf(grid, side);
        if (edge.size() < smallestGridSide) {
            return OuterWall::None;
        }
        length += std::ssize(edge);
        openings += key.openingsIn(edge);
        mostOpenings = std::max(mostOpenings, key.openingsIn(edge));
    }
    if (openings <= usualGaps) {
        return OuterWall::Closed;
    }
    const bool threeSides = openings - mostOpenings <=
                            std::max<std::ptrdiff_t>(usualGaps + 1, length / wallsForEachGap);
    constexpr int mostOpenPercent = 40;
    return threeSides && 100 * openings <= mostOpenPercent * length ? OuterWall::Broken
                                                                    : OuterWall::None;
}

/// Describes the lines that are not blank.
struct LineLengths {
    int last = 0;
    bool equal = true;
    bool trailingSpaces = false;
};

LineLengths lineLengthsOf(const SymbolGrid& grid)
{
    LineLengths lengths;
    for (int row = 0; row < grid.rows(); ++row) {
        if (const auto& extent = grid.extentOf(row); !extent.blank()) {
            lengths.equal = lengths.equal && (lengths.last == 0 || extent.length == lengths.last);
            lengths.trailingSpaces = lengths.trailingSpaces || extent.length > extent.end;
            lengths.last = extent.length;
        }
    }
    return lengths;
}

std::optional<std::string> noteOnEmptyLines(const SymbolGrid& grid)
{
    for (int row = 0; row < grid.rows(); ++row) {
        const auto& extent = grid.extentOf(row);
        if (extent.length == 0) {
            return fmt::format("the empty line {} is a row of floor", extent.line);
        }
        if (row > 0 && grid.extentOf(row - 1).line + 1 < extent.line) {
            return fmt::format("the empty line {} is not a row", extent.line - 1);
        }
    }
    return std::nullopt;
}

} // namespace

bool spacesAreFloor(const SymbolGrid& grid)
{
    Text ranking = grid.ranking();
    std::erase_if(ranking, [&](char32_t symbol) { return isLoneMark(symbol, grid.count(symbol)); });
    if (ranking.size() < 2) {
        return true;
    }
    std::int64_t spaces = grid.count(U' ');
    bool equal = true;
    const int indent = grid.indent();
    for (int row = 0; row < grid.rows(); ++row) {
        if (const auto& extent = grid.extentOf(row); !extent.blank()) {
            equal = equal && extent.end - extent.begin == grid.widest();
            spaces += extent.begin - indent;
        }
    }
    const bool digits = isNumberSymbol(ranking[0]) && isNumberSymbol(ranking[1]);
    constexpr int floorForEachStraySpace = 10; // With fewer spaces, the other symbol is the floor.
    return !digits && (!equal || grid.count(U' ') != 0) &&
           floorForEachStraySpace * spaces >= grid.count(ranking[1]);
}

void requireEqualRows(SymbolGrid& grid, const Source& source)
{
    grid.dropBlankRows();
    // A space in a side wall is a gap, not indentation.
    bool padded = grid.count(U' ') > 0 && isUsualWall(grid.at({0, grid.indent()}));
    for (int row = 0; row < grid.rows(); ++row) {
        padded = padded && grid.extentOf(row).length >= grid.cols();
    }
    if (padded) {
        grid.crop(grid.indent(), grid.cols());
        return;
    }
    grid.alignRowsLeft();
    const int width = grid.extentOf(0).end;
    for (int row = 1; row < grid.rows(); ++row) {
        if (const auto& extent = grid.extentOf(row); extent.end != width) {
            const bool cut = row == grid.rows() - 1 && extent.end < width;
            source.failAt(extent.line,
                          fmt::format("{}this row has {}, but the {} above {} {}",
                                      cut ? "the grid is cut short: " : "",
                                      counted(extent.end, "cell"), row > 1 ? "rows" : "row",
                                      row > 1 ? "have" : "has", width));
        }
    }
}

UnevenRows unevenRowsOf(const SymbolGrid& grid, const GridKey& key, const GridSyntax& syntax)
{
    UnevenRows uneven;
    const int top = grid.blankRowsAt(Direction::North);
    const int bottom = grid.rows() - 1 - grid.blankRowsAt(Direction::South);
    const SymbolGrid::Extent& wall = grid.extentOf(top);
    const auto isOuterWall = [&](int row) {
        Text symbols;
        for (int col = wall.begin; col < wall.end; ++col) {
            symbols += grid.at({row, col});
        }
        return grid.extentOf(row).end == wall.end && key.openingsIn(symbols) <= usualGaps;
    };
    if (syntax.delimiter != 0 || wall.end - wall.begin < smallestWalledSide || !isOuterWall(top) ||
        !isOuterWall(bottom) || key.openingsIn(edgeOf(grid, Direction::West)) > usualGaps) {
        return uneven;
    }
    const int pitch = syntax.isSpacedOut() ? 2 : 1;
    for (int row = top + 1; row < bottom; ++row) {
        const SymbolGrid::Extent& extent = grid.extentOf(row);
        const ShortLines lines{extent.line, 1, pitch * (wall.end - extent.length)};
        if (extent.blank()) {
            if (lines.missing > 0) {
                uneven.emptyLines.push_back(lines);
            }
            continue;
        }
        uneven.keptIndent = uneven.keptIndent || extent.begin > 0;
        if (lines.missing > 0) {
            uneven.shortRows.push_back(lines);
            uneven.usual = uneven.shortRows.size() == 1 && row > top + 1;
        }
        if (extent.end > wall.end) {
            uneven.longRows.push_back(extent.line);
        }
    }
    return uneven;
}

bool cropToStated(SymbolGrid& grid, const std::vector<Size>& sizes)
{
    const LineLengths lengths = lineLengthsOf(grid);
    const int fewestRows = grid.rows() - grid.blankRowsAt(Direction::South);
    const auto stated = std::ranges::find_if(sizes, [&](Size size) {
        return size.rows >= fewestRows && size.rows <= grid.rows() && size.cols >= grid.cols() &&
               (lengths.equal ? size.cols <= lengths.last
                              : size.cols == grid.cols() && size.rows > fewestRows);
    });
    if (stated != sizes.end()) {
        grid.keepRows(stated->rows);
        grid.crop(0, stated->cols);
    }
    return stated != sizes.end();
}

std::vector<std::string> settleMargins(SymbolGrid& grid, const GridKey& key,
                                       const GridSyntax& syntax)
{
    const OuterWall wall = outerWallOf(grid, key);
    const bool outerWall = wall != OuterWall::None;
    const LineLengths lengths = lineLengthsOf(grid);
    const int length = lengths.last;
    // An empty line may be a row of floor only if trailing spaces may have been stripped.
    if (outerWall || (lengths.equal && lengths.trailingSpaces)) {
        grid.dropBlankRows(grid.cols());
    }
    // One line of spaces beside an open edge is a corridor, whatever the other edges are. A space
    // between delimiters is always a cell.
    const bool delimited = syntax.delimiter != 0 && wall != OuterWall::Closed;
    const auto keeps = [&](Direction side, int margin) {
        return lengths.equal &&
               (!outerWall || delimited || (margin == 1 && !key.isWalled(edgeOf(grid, side))));
    };
    const int indent = grid.indent();
    constexpr int leastIndent = 4; // Fewer spaces on the left are cells.
    const bool indented =
        syntax.numbered || (!delimited && indent >= leastIndent / (syntax.isSpacedOut() ? 2 : 1) &&
                            length == grid.cols());
    const int left = keeps(Direction::West, indent) && !indented ? 0 : indent;
    const int right = keeps(Direction::East, length - grid.cols()) ? length : grid.cols();
    const int rows = grid.rows();
    for (const Direction end : {Direction::North, Direction::South}) {
        if (!keeps(end, grid.blankRowsAt(end))) {
            grid.dropBlankRowsAt(end);
        }
    }

    std::vector<std::string> notes;
    if (wall != OuterWall::Closed && !lengths.equal) {
        notes.emplace_back("short lines end in floor");
    }
    if (!delimited && (left < indent || right > grid.cols())) {
        notes.emplace_back("the spaces at the sides are cells");
    }
    if (!outerWall && left > 0) {
        notes.emplace_back("the spaces that begin every line are not cells");
    }
    if (wall == OuterWall::Broken && lengths.equal && !syntax.numbered &&
        (left > 0 || right < length || grid.rows() < rows)) {
        notes.emplace_back("the spaces around the outer wall are not cells");
    }
    if (auto note = noteOnEmptyLines(grid); note && wall != OuterWall::Closed) {
        notes.push_back(std::move(*note));
    }
    grid.crop(left, right);
    return notes;
}

} // namespace clew
