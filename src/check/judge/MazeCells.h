#pragma once

#include "maze/Maze.h"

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
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            cells.push_back({row, col});
        }
    }
    return cells;
}

/// Whether a passage leads straight from one cell to the other.
inline bool areJoined(const Maze& maze, Cell from, Cell to)
{
    const auto side = sideBetween(from, to);
    return side && maze.passages(from).has(*side);
}

} // namespace clew
