#pragma once

#include "formats/write/Write.h"

namespace clew {

void writeClew(const Maze& maze, Output& output, const WriteOptions& options);
void writeGraph(const Maze& maze, Output& output, const WriteOptions& options);
void writeLab(const Maze& maze, Output& output, const WriteOptions& options);
void writePlus(const Maze& maze, Output& output, const WriteOptions& options);
void writeUnicode(const Maze& maze, Output& output, const WriteOptions& options);
void writeMicromouse(const Maze& maze, Output& output, const WriteOptions& options);
void writeBlocks(const Maze& maze, Output& output, const WriteOptions& options);
void writeArray(const Maze& maze, Output& output, const WriteOptions& options);
void writeCsv(const Maze& maze, Output& output, const WriteOptions& options);
void writeNum(const Maze& maze, Output& output, const WriteOptions& options);

/// Whether any two floor cells have a wall between them.
bool hasThinWalls(const Maze& maze);

/// Whether a block grid can show the maze with one symbol for each cell: it has solid cells, and
/// no thin wall between two floor cells.
inline bool isBlockGrid(const Maze& maze)
{
    return maze.hasSolidCells() && !hasThinWalls(maze);
}

/// Says quickly whether the cells of one row have a passage or a gap on a side. It reads the tiles
/// directly, so the cell may be in the sentinel border.
class RowSides {
public:
    RowSides(const Maze& maze, int row)
        : m_tiles(&maze.tiles()[slot(maze.grid().indexOf({row, 0}))]),
          m_stride(static_cast<std::ptrdiff_t>(maze.grid().stride())), m_last(row == maze.rows())
    {
    }

    bool northOpen(int col) const
    {
        return m_last ? has(col, Direction::North) : has(col - m_stride, Direction::South);
    }
    bool westOpen(int col) const
    {
        return has(col, Direction::West) || has(col - 1, Direction::East);
    }

private:
    bool has(std::ptrdiff_t place, Direction side) const
    {
        return Sides::fromBits(bitsOf(m_tiles[place])).has(side);
    }

    const Tile* m_tiles;
    std::ptrdiff_t m_stride;
    bool m_last;
};

} // namespace clew
