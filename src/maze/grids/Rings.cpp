#include "maze/GridKind.h"

#include <cmath>
#include <numbers>

// Row 0 is the centre, and each further row is a ring one unit wide. Columns run clockwise from the
// top.
namespace clew::rings {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// The number of cells doubles as soon as they would still be three quarters of a unit wide.
int cellsIn(int ring)
{
    return ring == 0 ? 1 : 6 * static_cast<int>(std::bit_floor(4U * ring / 3));
}

/// How many cells of the next ring a cell touches.
int fanOf(int ring)
{
    return cellsIn(ring + 1) / cellsIn(ring);
}

Point polar(double radius, double turns)
{
    return {radius * std::sin(turns * fullTurn), -radius * std::cos(turns * fullTurn)};
}

/// The angle clockwise from the top, from 0 to 1. It is needed for every pixel of a distant view,
/// and atan2 is slow, so this is a polynomial for the arctangent (Abramowitz and Stegun, 4.4.47),
/// good to 1e-5.
double turnsTo(Point point)
{
    const double across = std::abs(point.x);
    const double down = std::abs(point.y);
    const double t = std::min(across, down) / std::max(across, down);
    const double s = t * t;
    const double inOctant =
        t * (0.9998660 + s * (-0.3302995 + s * (0.1801410 + s * (-0.0851330 + s * 0.0208351)))) *
        (1 / fullTurn);
    const double inQuarter = across <= down ? inOctant : 0.25 - inOctant;
    const double inHalf = point.y < 0 ? inQuarter : 0.5 - inQuarter;
    return point.x >= 0 ? inHalf : 1 - inHalf;
}

PerSide<GridKind::Neighbour> neighbours(Cell cell)
{
    const auto [ring, col] = cell;
    if (ring == 0) {
        return {{{1, 0}, "north-east"}, {{1, 1}, "east"}, {{1, 2}, "south-east"},
                {{1, 3}, "south-west"}, {{1, 4}, "west"}, {{1, 5}, "north-west"}};
    }
    const int cells = cellsIn(ring);
    PerSide<GridKind::Neighbour> all;
    if (fanOf(ring) == 1) {
        all.add({{ring + 1, col}, "outward"});
    } else {
        all.add({{ring + 1, 2 * col}, "outward left"});
        all.add({{ring + 1, 2 * col + 1}, "outward right"});
    }
    all.add({{ring, (col + 1) % cells}, "clockwise"});
    all.add({{ring - 1, col / fanOf(ring - 1)}, "inward"});
    all.add({{ring, (col + cells - 1) % cells}, "anticlockwise"});
    return all;
}

PerSide<Point> corners(Cell cell)
{
    const int fan = fanOf(cell.row);
    const double outerCells = cellsIn(cell.row + 1);
    PerSide<Point> all;
    for (int part = 0; part < (cell.row == 0 ? fan : fan + 1); ++part) {
        all.add(polar(cell.row + 1, (fan * cell.col + part) / outerCells));
    }
    if (cell.row > 0) {
        const double inward = cell.row / (cell.row + 1.0);
        for (const Point outer : {all[fan], all[0]}) {
            all.add({outer.x * inward, outer.y * inward});
        }
    }
    return all;
}

Cell twin(Cell cell)
{
    const int cells = cellsIn(cell.row);
    const bool plain = cell.col > 0 && cell.col + 1 < cells && cellsIn(cell.row - 1) == cells &&
                       cellsIn(cell.row + 1) == cells;
    return plain ? Cell{cell.row, 1} : cell;
}

Point centre(Cell cell)
{
    return cell.row == 0 ? Point{} : polar(cell.row + 0.5, (cell.col + 0.5) / cellsIn(cell.row));
}

Cell cellAt(Point point)
{
    const auto ring = static_cast<int>(std::sqrt(point.x * point.x + point.y * point.y));
    const int cells = cellsIn(ring);
    return {ring, ring == 0 ? 0 : std::min(static_cast<int>(turnsTo(point) * cells), cells - 1)};
}

/// The shortest route goes in to some ring, around it, and out again. Going farther in helps only
/// where the number of cells halves.
int moves(Cell a, Cell b)
{
    int fewest = a.row + b.row; // Through the centre.
    for (int ring = std::min(a.row, b.row); ring > 0; ring = (cellsIn(ring) + 7) / 8 - 1) {
        const int cells = cellsIn(ring);
        const int apart =
            std::abs(a.col / (cellsIn(a.row) / cells) - b.col / (cellsIn(b.row) / cells));
        fewest = std::min(fewest, a.row + b.row - 2 * ring + std::min(apart, cells - apart));
    }
    return fewest;
}

GridKind::Bounds bounds(Size size)
{
    const double radius = size.rows;
    return {{-radius, -radius}, {radius, radius}};
}

GridKind::Ends ends(Size size)
{
    return {.start = {size.rows - 1, 0}, .goal = {0, 0}};
}

} // namespace
} // namespace clew::rings

namespace clew {

extern constinit const GridKind roundGrid{.name = "round",
                                          .title = "Rings",
                                          .adjective = "round",
                                          .symbolRoom = 0.9,
                                          .curved = true,
                                          .mostRows = 2000,
                                          .neighbours = rings::neighbours,
                                          .twin = rings::twin,
                                          .corners = rings::corners,
                                          .centre = rings::centre,
                                          .cellAt = rings::cellAt,
                                          .moves = rings::moves,
                                          .bounds = rings::bounds,
                                          .cellsInRow = rings::cellsIn,
                                          .ends = rings::ends};

} // namespace clew
