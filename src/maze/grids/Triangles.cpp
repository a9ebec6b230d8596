#include "maze/GridKind.h"

#include <cmath>
#include <numbers>

// Triangles that point up and down in turn. The first one points up.
namespace clew::triangles {
namespace {

/// Half a side, which is how far apart the columns are.
constexpr double pitch = 0.75;
constexpr double height = pitch * std::numbers::sqrt3;

bool pointsUp(Cell cell)
{
    return ((cell.row + cell.col) & 1) == 0;
}

PerSide<GridKind::Neighbour> neighbours(Cell cell)
{
    const auto to = [cell](Direction side) {
        return GridKind::Neighbour{neighbour(cell, side), nameOf(side)};
    };
    using enum Direction;
    if (pointsUp(cell)) {
        return {to(East), to(South), to(West)};
    }
    return {to(North), to(East), to(West)};
}

PerSide<Point> corners(Cell cell)
{
    const auto at = [cell](int across, int down) {
        return Point{(cell.col + across) * pitch, (cell.row + down) * height};
    };
    if (pointsUp(cell)) {
        return {at(1, 0), at(2, 1), at(0, 1)};
    }
    return {at(0, 0), at(2, 0), at(1, 1)};
}

Cell twin(Cell cell)
{
    return {cell.row & 1, cell.col & 1};
}

Point centre(Cell cell)
{
    return {(cell.col + 1) * pitch, (3 * cell.row + (pointsUp(cell) ? 2 : 1)) * (height / 3)};
}

/// Between two columns' centres, one slanted side separates the cell on the right from that on the
/// left.
Cell cellAt(Point point)
{
    const double x = point.x / pitch;
    const double y = point.y / height;
    const Cell right{static_cast<int>(std::floor(y)), static_cast<int>(std::floor(x))};
    const double down = y - right.row;
    const bool inRight = x - right.col >= (pointsUp(right) ? 1 - down : down);
    return inRight ? right : Cell{right.row, right.col - 1};
}

/// The sides lie on three families of parallel lines, and each move crosses one line.
int moves(Cell a, Cell b)
{
    const auto rising = [](Cell cell) { return (cell.col + cell.row) >> 1; };
    const auto falling = [](Cell cell) { return (cell.col - cell.row + 1) >> 1; };
    return std::abs(a.row - b.row) + std::abs(rising(a) - rising(b)) +
           std::abs(falling(a) - falling(b));
}

GridKind::Bounds bounds(Size size)
{
    return {{}, {(size.cols + 1) * pitch, size.rows * height}};
}

} // namespace
} // namespace clew::triangles

namespace clew {

extern constinit const GridKind triangleGrid{.name = "triangle",
                                             .title = "Triangles",
                                             .adjective = "triangular",
                                             .symbolRoom = 0.8,
                                             .neighbours = triangles::neighbours,
                                             .twin = triangles::twin,
                                             .corners = triangles::corners,
                                             .centre = triangles::centre,
                                             .cellAt = triangles::cellAt,
                                             .moves = triangles::moves,
                                             .bounds = triangles::bounds};

} // namespace clew
