#pragma once

#include "formats/Cells.h"

namespace clew {

/// A value for each cell of a maze.
template <typename Value>
class CellMap {
public:
    explicit CellMap(const Maze& maze, Value initial = {})
        : m_grid(maze.grid()), m_values(m_grid.length(), initial)
    {
    }

    decltype(auto) operator[](Cell cell) { return m_values[slot(m_grid.indexOf(cell))]; }
    Value operator[](Cell cell) const { return m_values[slot(m_grid.indexOf(cell))]; }

private:
    Grid m_grid;
    std::vector<Value> m_values;
};

/// Every cell of a maze, in reading order.
inline std::vector<Cell> cellsOf(const Maze& maze)
{
    std::vector<Cell> cells;
    std::ranges::copy(everyCell(maze.size()), std::back_inserter(cells));
    return cells;
}

/// Whether a passage leads straight from one cell to the other.
inline bool areJoined(const Maze& maze, Cell from, Cell to)
{
    const auto side = sideBetween(from, to);
    return side && maze.passages(from).has(*side);
}

} // namespace clew
