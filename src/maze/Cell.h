#pragma once

#include "maze/Direction.h"

#include <compare>
#include <cstdint>
#include <string>

namespace clew {

/// Rows and columns count from 0 at the top left. Cells compare in reading order.
struct Cell {
    int row = 0;
    int col = 0;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// What a step to each side adds to a cell.
inline constexpr std::array<Cell, 4> unitSteps = {{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};

constexpr Cell neighbour(Cell cell, Direction side)
{
    const Cell& step = unitSteps[ordinal(side)];
    return {cell.row + step.row, cell.col + step.col};
}

/// The side of `from` on which `to` lies, if the two touch.
std::optional<Direction> sideBetween(Cell from, Cell to);

struct Size {
    int rows = 0;
    int cols = 0;

    constexpr std::int64_t cells() const { return std::int64_t{rows} * cols; }
    constexpr bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }
    constexpr Cell lastCell() const { return {rows - 1, cols - 1}; }

    friend constexpr bool operator==(const Size&, const Size&) = default;
};

/// "(4, 8)".
std::string toString(Cell cell);
/// "5 x 20".
std::string toString(Size size);

} // namespace clew
