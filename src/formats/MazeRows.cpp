#include "formats/MazeRows.h"

#include "formats/Source.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {

std::optional<std::pair<Cell, Cell>> MazeRows::disagreement() const
{
    for (Cell cell; cell.row < rows(); ++cell.row) {
        for (cell.col = 0; cell.col < m_cols; ++cell.col) {
            for (const Direction side : {Direction::North, Direction::West}) {
                const Cell other = neighbour(cell, side);
                if (other.row >= 0 && other.col >= 0 &&
                    hasSide(m_rows[cell.row][cell.col], side) !=
                        hasSide(m_rows[other.row][other.col], opposite(side))) {
                    return std::pair(other, cell);
                }
            }
        }
    }
    return std::nullopt;
}

Maze mazeOfListedCells(std::vector<ListedCell> cells, int origin, const Source& source)
{
    const auto named = [=](Cell cell) {
        return toString(Cell{cell.row + origin, cell.col + origin});
    };
    std::ranges::sort(cells, {}, &ListedCell::cell);
    int cols = 0;
    for (const ListedCell& listed : cells) {
        cols = std::max(cols, listed.cell.col + 1);
    }
    const Size size = source.claimedSize(cells.empty() ? 0 : cells.back().cell.row + 1, cols);
    MazeRows rows(cols);
    for (std::int64_t i = 0; i < std::max<std::int64_t>(size.cells(), std::ssize(cells)); ++i) {
        const Cell expected{static_cast<int>(i / cols), static_cast<int>(i % cols)};
        if (i >= std::ssize(cells) || cells[i].cell > expected) {
            source.fail(
                fmt::format("the cell {} is missing; is the file cut short?", named(expected)));
        }
        if (cells[i].cell < expected) {
            source.fail(fmt::format("the cell {} is listed twice", named(cells[i].cell)));
        }
        if (expected.col == 0) {
            rows.addRow();
        }
        rows.row(expected.row)[expected.col] = static_cast<Tile>(cells[i].open.bits());
    }
    if (const auto pair = rows.disagreement()) {
        source.fail(fmt::format("cells {} and {} disagree about the wall between them",
                                named(pair->first), named(pair->second)));
    }
    return rows.build();
}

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
