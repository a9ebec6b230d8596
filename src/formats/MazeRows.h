#pragma once

#include "maze/Maze.h"

namespace clew {

class Source;

/// Collects a thin-walled maze row by row. Memory grows only with the rows that a file really has,
/// and not with the size that it claims.
class MazeRows {
public:
    explicit MazeRows(int cols) : m_cols(cols) {}

    int rows() const { return static_cast<int>(m_rows.size()); }
    /// Adds a row. The caller sets each tile to its open sides, including gaps, or to solidBit.
    std::span<Tile> addRow() { return m_rows.emplace_back(m_cols); }
    std::span<Tile> row(int number) { return m_rows[number]; }

    /// The first two neighbours, from that row on, that disagree about the wall between them. The
    /// upper or left one comes first.
    std::optional<std::pair<Cell, Cell>> disagreement(int fromRow = 0) const;
    /// Throws Error if two neighbours disagree.
    void requireAgreement(const Source& source, int fromRow = 0, int line = 0) const;

    /// Neighbours must agree about the wall between them. This leaves no rows in the object.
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

/// Collects such cells, with one byte of memory for each.
class ListedCells {
public:
    /// How the file numbers its cells. add() always counts from 0, but messages use the file's way.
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

/// The message for two cells that disagree about a wall.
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
