#include "maze/GridKind.h"

#include <cmath>

namespace clew {

// Only the geometry is taken from here. Squares are carved, solved and drawn by faster code.
constinit const GridKind squareGrid{
    .name = "square",
    .title = "Squares",
    .adjective = "square",
    .neighbours =
        [](Cell cell) {
            PerSide<GridKind::Neighbour> all;
            for (const Direction side : compass) {
                all.add({neighbour(cell, side), nameOf(side)});
            }
            return all;
        },
    .corners = [](Cell cell) -> PerSide<Point> {
        const double x = cell.col;
        const double y = cell.row;
        return {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
    },
    .centre = [](Cell cell) { return Point{cell.col + 0.5, cell.row + 0.5}; },
    .cellAt =
        [](Point point) {
            return Cell{static_cast<int>(std::floor(point.y)),
                        static_cast<int>(std::floor(point.x))};
        },
    .moves = [](Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); },
    .bounds = [](Size size) { return GridKind::Bounds{{}, {1.0 * size.cols, 1.0 * size.rows}}; },
};

} // namespace clew
