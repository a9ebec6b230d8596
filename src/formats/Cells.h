#pragma once

// Helpers that visit the cells and edges of a square maze.

#include "maze/Maze.h"

#include <algorithm>
#include <ranges>

namespace clew {

/// The gaps that an outer wall usually has: an entrance and an exit.
inline constexpr int usualGaps = 2;
/// The fewest rows or columns of a block grid that has an outer wall and a wall inside it.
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

inline bool isNorthOrSouth(Direction side)
{
    return side == Direction::North || side == Direction::South;
}

inline int lengthOf(const Maze& maze, Direction edge)
{
    return isNorthOrSouth(edge) ? maze.cols() : maze.rows();
}

/// Copies the endpoints and costs. `placeOf` maps each cell of `from` to its cell in `to`.
void copyEndsAndCosts(const Maze& from, Maze& to, const std::function<Cell(Cell)>& placeOf);

/// The floor cells along one edge, `depth` cells in from that edge.
std::vector<Cell> floorAlong(const Maze& maze, Direction edge, int depth = 0);
/// The floor cells of all four edges, in reading order.
std::vector<Cell> floorAtEdges(const Maze& maze);
/// The cells that have a gap in a thin outer wall on that side, or on any side if none is given.
std::vector<Cell> cellsAtGaps(const Maze& maze, std::optional<Direction> side = {});

/// Whether an edge with this many openings still counts as a wall. It may have an entrance and an
/// exit, and in a long edge these may be several cells wide.
inline bool isWallWithGaps(std::ptrdiff_t openings, std::ptrdiff_t length)
{
    return openings <= std::max<std::ptrdiff_t>(usualGaps, length / 4);
}

/// Whether a drawing of this maze, without marks, would look like the top part of a taller maze.
bool looksCutShort(const Maze& maze);
/// Whether two unconnected parts of the maze both have an opening at the bottom. This happens when
/// the rows that connected them are cut off.
bool isSplitAtBottom(const Maze& maze);

} // namespace clew
