#pragma once

#include "maze/Maze.h"

namespace clew {

class Source;

/// Collects a thin-walled maze row by row, so that memory grows with what a file really holds and
/// never with what it claims.
class MazeRows {
public:
    explicit MazeRows(int cols) : m_cols(cols) {}

    int rows() const { return static_cast<int>(m_rows.size()); }
    /// A new row of cells. Each takes its open sides, gaps included, or solidBit.
    std::span<Tile> addRow() { return m_rows.emplace_back(m_cols); }
    std::span<Tile> row(int number) { return m_rows[number]; }

    /// The first cell that disagrees with the one above it or to its left about the wall between
    /// them, after that neighbour.
    std::optional<std::pair<Cell, Cell>> disagreement() const;

    /// Neighbours must agree about the wall between them. The rows are used up.
    Maze build();

private:
    int m_cols;
    std::vector<std::vector<Tile>> m_rows;
};

/// A cell of a file that lists them in any order.
struct ListedCell {
    Cell cell;
    Sides open;
};

/// Throws Error unless the cells fill a rectangle, each once, and agree about their walls. Messages
/// count rows and columns from `origin`, as the file does.
Maze mazeOfListedCells(std::vector<ListedCell> cells, int origin, const Source& source);

constexpr void addSide(Tile& tile, Direction side, bool open = true)
{
    tile = static_cast<Tile>(bitsOf(tile) | (open ? Sides(side).bits() : 0U));
}

constexpr bool hasSide(Tile tile, Direction side)
{
    return Sides::fromBits(bitsOf(tile)).has(side);
}

} // namespace clew
