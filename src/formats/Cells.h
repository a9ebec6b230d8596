#pragma once

// Ways to go over the cells and the edges of a square maze, for the readers and the writers.

#include "maze/Maze.h"

#include <algorithm>
#include <ranges>

namespace clew {

/// The side of the smallest block grid that has an outer wall, and a wall inside it.
inline constexpr int smallestWalledSide = 5;

/// In reading order.
inline auto everyCell(Size size)
{
    return std::views::iota(0, std::max(size.rows, 0) * std::max(size.cols, 0)) |
           std::views::transform(
               [=](int place) { return Cell{place / size.cols, place % size.cols}; });
}

inline auto everyFloorOf(const Maze& maze)
{
    return everyCell(maze.size()) |
           std::views::filter([&](Cell cell) { return !maze.isSolid(cell); });
}

template <typename IsWall>
Maze blocksWhere(Size size, const IsWall& isWall)
{
    return Maze::fromBlocks(size, [&](int row, std::span<Ground> cells) {
        for (int col = 0; col < size.cols; ++col) {
            cells[col] = isWall(Cell{row, col}) ? Ground::Solid : Ground::Floor;
        }
    });
}

inline bool isFloorIn(const Maze& maze, Cell cell)
{
    return maze.contains(cell) && !maze.isSolid(cell);
}

inline int lengthOf(const Maze& maze, Direction edge)
{
    return edge == Direction::North || edge == Direction::South ? maze.cols() : maze.rows();
}

/// To another maze, in which each cell stands at `placeOf` it.
void copyEndsAndCosts(const Maze& from, Maze& to, const std::function<Cell(Cell)>& placeOf);

/// The floor cells along one edge, `depth` cells in.
std::vector<Cell> floorAlong(const Maze& maze, Direction edge, int depth = 0);
/// Those of all four edges, in reading order.
std::vector<Cell> floorAtEdges(const Maze& maze);
/// The cells that have a gap in a thin outer wall on that side, or on any.
std::vector<Cell> cellsAtGaps(const Maze& maze, std::optional<Direction> side = {});

/// Whether an edge of a block grid is a wall. It may have an entrance and an exit, and in a long
/// one these may be wide.
inline bool isWallWithGaps(std::ptrdiff_t openings, std::ptrdiff_t length)
{
    return openings <= std::max<std::ptrdiff_t>(2, length / 4);
}

/// Whether a drawing of this maze, without marks, would be taken for the top part of a taller one.
bool looksCutShort(const Maze& maze);
/// Whether parts of the maze that are not joined each lead out through its bottom, as they do when
/// the rows that joined them are cut off.
bool isSplitAtBottom(const Maze& maze);

} // namespace clew
