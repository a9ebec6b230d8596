#include "formats/MazeRows.h"

#include <algorithm>

namespace clew {

Maze MazeRows::build()
{
    const Grid grid(checkedSize(rows(), m_cols));
    std::vector<Gap> gaps;
    const auto takeGap = [&](Cell cell, Direction side) {
        Tile& tile = m_rows[cell.row][cell.col];
        if (hasSide(tile, side)) {
            tile = static_cast<Tile>(bitsOf(tile) & ~Sides(side).bits());
            gaps.push_back({cell, side});
        }
    };
    for (int col = 0; col < m_cols; ++col) {
        takeGap({0, col}, Direction::North);
        takeGap({rows() - 1, col}, Direction::South);
    }
    std::vector<Tile> tiles(grid.length());
    for (int row = 0; row < rows(); ++row) {
        takeGap({row, 0}, Direction::West);
        takeGap({row, m_cols - 1}, Direction::East);
        std::ranges::copy(m_rows[row], &tiles[slot(grid.indexOf({row, 0}))]);
    }

    Maze maze = Maze::fromPassages(grid, std::move(tiles));
    for (const Gap gap : gaps) {
        maze.open(gap.cell, gap.side);
    }
    for (int row = 0; row < rows(); ++row) {
        for (int col = 0; col < m_cols; ++col) {
            if (bitsOf(m_rows[row][col]) == solidBit) {
                maze.setGround({row, col}, Ground::Solid);
            }
        }
    }
    m_rows.clear();
    return maze;
}

} // namespace clew
