#pragma once

#include "maze/Limits.h"

#include <algorithm>
#include <span>
#include <vector>

namespace clew {

/// A place in a maze's picture, with y downward. The unit is about the width of a corridor.
struct Point {
    double x = 0;
    double y = 0;
};

/// A short list with one item for each side of a cell.
template <typename Item>
class PerSide {
public:
    PerSide() = default;
    PerSide(std::initializer_list<Item> items) : m_size(items.size())
    {
        std::ranges::copy(items, m_items.begin());
    }

    void add(Item item) { m_items[m_size++] = item; }

    std::size_t size() const { return m_size; }
    const Item& operator[](std::size_t place) const { return m_items[place]; }
    const Item* begin() const { return m_items.data(); }
    const Item* end() const { return m_items.data() + m_size; }

private:
    std::array<Item, mostSides> m_items{};
    std::size_t m_size = 0;
};

/// A kind of grid: how cells cover an endless plane. Each is one file in maze/grids, and a line in
/// gridKinds(). Cells keep their rows and columns, and a maze takes those within its Size.
///
/// A cell must lie within 1.5 units of its centre, and the next centre in its row within 2.
struct GridKind {
    struct Neighbour {
        Cell cell;
        std::string_view way; ///< "north-east" or "inward"
    };
    struct Bounds {
        Point first;
        Point last;
    };
    struct Ends {
        Cell start;
        Cell goal;
    };

    std::string_view name;      ///< As typed after --grid.
    std::string_view title;     ///< "Hexagons"
    std::string_view adjective; ///< "hexagonal"
    double symbolRoom = 1;      ///< The side of a square that fits in every cell.
    /// Whether a line whose ends are equally far from (0, 0) is an arc around that point.
    bool curved = false;
    int mostRows = maxSide;

    /// Clockwise, except on squares, which keep the order of Direction.
    PerSide<Neighbour> (*neighbours)(Cell) = nullptr;
    /// A cell whose neighbours have the same row and column offsets, and lead back by the same
    /// sides: an earlier cell, or else the cell itself. Twins share one list of neighbours.
    Cell (*twin)(Cell) = nullptr;
    /// Clockwise, from the corner at which the side to the first neighbour begins.
    PerSide<Point> (*corners)(Cell) = nullptr;
    Point (*centre)(Cell) = nullptr;
    Cell (*cellAt)(Point) = nullptr;
    /// The fewest moves if there were no walls. At most twice the maze's rows and columns together.
    int (*moves)(Cell, Cell) = nullptr;
    Bounds (*bounds)(Size) = nullptr;
    /// Set only if the grid fixes the length of each row; the last must be the longest. Such a grid
    /// has its own outline, so it takes no shape.
    int (*cellsInRow)(int row) = nullptr;
    /// Set only if the start and the goal are not the first cell and the last.
    Ends (*ends)(Size) = nullptr;

    bool takesShapes() const { return cellsInRow == nullptr; }
};

extern const GridKind squareGrid;

/// Every kind of grid, squares first. The menu, --help and the tests all read this.
std::span<const GridKind* const> gridKinds();
std::vector<std::string> gridNames();

/// Throws Error, with a suggestion, for an unknown name.
const GridKind& gridNamed(std::string_view name);

} // namespace clew
