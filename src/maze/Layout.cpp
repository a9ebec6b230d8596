#include "maze/Layout.h"

#include "maze/Error.h"
#include "maze/Mask.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

namespace clew {

Layout::Layout(const GridKind& kind, Size size) : Size(size), m_kind(&kind)
{
    if (kind.cellsInRow != nullptr) {
        if (rows < 1 || rows > kind.mostRows) {
            throw Error(
                fmt::format("a {} maze cannot have {} rows: the number must be from 1 to {}",
                            kind.adjective, grouped(rows), grouped(kind.mostRows)));
        }
        cols = kind.cellsInRow(rows - 1);
    }
    m_corner = kind.bounds(checkedSize(rows, cols)).first;
}

Mask Layout::mask() const
{
    Mask all(*this);
    for (int row = 0; row < rows; ++row) {
        all.add({row, 0, cellsInRow(row)});
    }
    return all;
}

Point Layout::extent() const
{
    return placed(m_kind->bounds(*this).last);
}

PerSide<Point> Layout::cornersOf(Cell cell) const
{
    PerSide<Point> corners;
    for (const Point corner : m_kind->corners(cell)) {
        corners.add(placed(corner));
    }
    return corners;
}

Layout::Edge Layout::edgeOf(Cell cell, Side side) const
{
    constexpr std::array<unsigned, 4> clockwisePlaces = {0, 2, 1, 3}; // Of each Direction.
    const unsigned place = isSquare() ? clockwisePlaces[ordinal(side)] : ordinal(side);
    const PerSide<Point> corners = cornersOf(cell);
    return {corners[place], corners[(place + 1) % corners.size()]};
}

std::optional<Point> Layout::poleOf(Point from, Point to) const
{
    const Point pole = placed({});
    const auto squared = [pole](Point point) {
        return (point.x - pole.x) * (point.x - pole.x) + (point.y - pole.y) * (point.y - pole.y);
    };
    constexpr double roundingError = 1e-4;
    return m_kind->curved && std::abs(squared(from) - squared(to)) < roundingError
               ? std::optional(pole)
               : std::nullopt;
}

Point Layout::midway(Point from, Point to) const
{
    const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
    const auto pole = poleOf(from, to);
    if (!pole) {
        return middle;
    }
    const auto squared = [&](Point point) {
        return std::pow(point.x - pole->x, 2) + std::pow(point.y - pole->y, 2);
    };
    const double stretch = std::sqrt(squared(from) / squared(middle));
    return {pole->x + (middle.x - pole->x) * stretch, pole->y + (middle.y - pole->y) * stretch};
}

Cell Layout::cellAt(Point point) const
{
    constexpr double farOutside = 1e7; // Small enough for a row or a column to fit in an int.
    return m_kind->cellAt({std::clamp(point.x + m_corner.x, -farOutside, farOutside),
                           std::clamp(point.y + m_corner.y, -farOutside, farOutside)});
}

PerSide<Side> Layout::sidesInOrder(Cell cell, const Order& order) const
{
    const auto neighbours = m_kind->neighbours(cell);
    const auto rankOf = [&](Direction way) {
        return std::ranges::find(order, way) - order.begin();
    };
    const int eastward = rankOf(Direction::East) < rankOf(Direction::West) ? -1 : 1;
    const auto keyOf = [&](unsigned side) {
        const Cell beyond = neighbours[side].cell;
        // A row may be a ring, whose first cell comes after its last.
        const bool east = beyond.col == cell.col + 1 || beyond.col < cell.col - 1;
        const Direction way = beyond.row < cell.row   ? Direction::North
                              : beyond.row > cell.row ? Direction::South
                              : east                  ? Direction::East
                                                      : Direction::West;
        return std::pair(rankOf(way), eastward * beyond.col);
    };
    std::vector<unsigned> numbers(neighbours.size());
    std::iota(numbers.begin(), numbers.end(), 0U);
    std::ranges::sort(numbers, {}, keyOf);
    PerSide<Side> sides;
    for (const unsigned number : numbers) {
        sides.add(static_cast<Side>(number));
    }
    return sides;
}

std::optional<Side> Layout::sideFacing(Cell cell, Point heading, Sides among) const
{
    std::optional<Side> best;
    double nearest = 1e-6;
    for (const Side side : among) {
        const auto [from, to] = edgeOf(cell, side);
        const Point out{to.y - from.y, from.x - to.x};
        const double along = (out.x * heading.x + out.y * heading.y) / std::hypot(out.x, out.y);
        if (along > nearest) {
            best = side;
            nearest = along + 1e-6;
        }
    }
    return best;
}

void requireSquare(const Layout& layout, std::string_view what)
{
    if (!layout.isSquare()) {
        throw Error(fmt::format("{} are for square grids only, and this maze is {}", what,
                                layout.kind().adjective));
    }
}

} // namespace clew
