#pragma once

#include "formats/Cells.h"

namespace clew {

// Helpers for the small mazes of an assignment, whose walls are solid cells.

/// The cells that pass a test, in reading order.
template <typename Test>
std::vector<Cell> cellsWhere(Size size, const Test& isWanted)
{
    std::vector<Cell> cells;
    std::ranges::copy_if(everyCell(size), std::back_inserter(cells), isWanted);
    return cells;
}

inline bool isOnEdge(Size size, Cell cell)
{
    return cell.row == 0 || cell.col == 0 || cell.row == size.rows - 1 || cell.col == size.cols - 1;
}

/// Turns a cell into floor, and joins it to the floor around it.
void digOut(Maze& maze, Cell cell);

/// The Manhattan distance.
int blocksApart(Cell from, Cell to);

/// A shortest route, with the start and the goal. Empty if there is none.
std::vector<Cell> shortestRouteIn(const Maze& maze);
/// The route of a greedy search, which always goes on from the cell nearest the goal.
std::vector<Cell> greedyRouteIn(const Maze& maze);
bool hasLoop(const Maze& maze);

} // namespace clew
