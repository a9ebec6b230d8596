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

    /// The first cell, from that row on, that disagrees with the one above it or to its left about
    /// the wall between them, after that neighbour.
    std::optional<std::pair<Cell, Cell>> disagreement(int fromRow = 0) const;
    /// Throws Error if there is one.
    void requireAgreement(const Source& source, int fromRow = 0, int line = 0) const;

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

/// Collects such cells, at a byte each.
class ListedCells {
public:
    /// How the file counts. Cells are added from 0, but named in messages as the file names them.
    enum class Counting { FromZero, FromOne, Upward };

    ListedCells(const Source& source, Counting counting) : m_source(source), m_counting(counting) {}

    /// These throw Error unless the cells fill a rectangle, each once, and agree about their walls.
    void add(ListedCell listed, int line = 0);
    Maze build();

private:
    std::string nameOf(Cell cell) const;

    const Source& m_source;
    Counting m_counting;
    Size m_size;
    std::vector<std::vector<Tile>> m_rows;
};

/// The message about two cells, by their names.
std::string disagreementOf(const std::string& cell, const std::string& other);
/// The open sides of a cell whose walls are bits: north 1, east 2, south 4 and west 8.
Sides sidesWithoutWalls(unsigned walls);

constexpr void addSide(Tile& tile, Direction side, bool open = true)
{
    tile = static_cast<Tile>(bitsOf(tile) | (open ? Sides(side).bits() : 0U));
}

constexpr bool hasSide(Tile tile, Direction side)
{
    return Sides::fromBits(bitsOf(tile)).has(side);
}

} // namespace clew
