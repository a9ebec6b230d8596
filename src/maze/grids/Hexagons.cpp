#include "maze/GridKind.h"

#include <cmath>
#include <numbers>

// Hexagons one unit wide, with a corner at the top. Odd rows lie half a cell to the right.
namespace clew::hexagons {
namespace {

/// Half the length of a side. A hexagon is four of these high, and rows are three apart.
constexpr double rise = 0.5 / std::numbers::sqrt3;

int shiftOf(int row)
{
    return row & 1;
}

PerSide<GridKind::Neighbour> neighbours(Cell cell)
{
    const auto [row, col] = cell;
    const int east = col + shiftOf(row);
    return {{{row - 1, east}, "north-east"}, {{row, col + 1}, "east"},
            {{row + 1, east}, "south-east"}, {{row + 1, east - 1}, "south-west"},
            {{row, col - 1}, "west"},        {{row - 1, east - 1}, "north-west"}};
}

Cell twin(Cell cell)
{
    return {shiftOf(cell.row), 0};
}

Point centre(Cell cell)
{
    return {cell.col + 0.5 + 0.5 * shiftOf(cell.row), (3 * cell.row + 2) * rise};
}

PerSide<Point> corners(Cell cell)
{
    const double x = centre(cell).x;
    const auto y = [&](int rises) { return (3 * cell.row + rises) * rise; };
    return {{x, y(0)}, {x + 0.5, y(1)}, {x + 0.5, y(3)},
            {x, y(4)}, {x - 0.5, y(3)}, {x - 0.5, y(1)}};
}

Cell cellAt(Point point)
{
    const auto inRow = [&](int row) {
        return Cell{row, static_cast<int>(std::floor(point.x - 0.5 * shiftOf(row)))};
    };
    const double rises = point.y / rise;
    const Cell cell = inRow(static_cast<int>(std::floor(rises / 3)));
    const bool aboveRoof = rises - 3 * cell.row < 2 * std::abs(point.x - centre(cell).x);
    return aboveRoof ? inRow(cell.row - 1) : cell;
}

/// Each change of row also goes half a cell sideways at no extra cost.
int moves(Cell a, Cell b)
{
    const int rows = std::abs(a.row - b.row);
    const int halves = std::abs(2 * (a.col - b.col) + shiftOf(a.row) - shiftOf(b.row));
    return rows + std::max(0, (halves - rows) / 2);
}

GridKind::Bounds bounds(Size size)
{
    return {{}, {size.cols + (size.rows > 1 ? 0.5 : 0), (3 * size.rows + 1) * rise}};
}

} // namespace
} // namespace clew::hexagons

namespace clew {

extern constinit const GridKind hexGrid{.name = "hex",
                                        .title = "Hexagons",
                                        .adjective = "hexagonal",
                                        .symbolRoom = 0.85,
                                        .neighbours = hexagons::neighbours,
                                        .twin = hexagons::twin,
                                        .corners = hexagons::corners,
                                        .centre = hexagons::centre,
                                        .cellAt = hexagons::cellAt,
                                        .moves = hexagons::moves,
                                        .bounds = hexagons::bounds};

} // namespace clew
