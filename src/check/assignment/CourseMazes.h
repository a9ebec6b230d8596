#pragma once

#include "check/assignment/Assignment.h"

namespace clew {

/// In reading order.
template <typename Test>
std::vector<Cell> cellsWhere(Size size, const Test& isWanted)
{
    std::vector<Cell> cells;
    for (Cell cell; cell.row < size.rows; ++cell.row) {
        for (cell.col = 0; cell.col < size.cols; ++cell.col) {
            if (isWanted(cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

inline bool isOnEdge(Size size, Cell cell)
{
    return cell.row == 0 || cell.col == 0 || cell.row == size.rows - 1 || cell.col == size.cols - 1;
}

/// Seeded mazes that keep to an assignment, each once. Their walls are solid cells. The first is
/// of middle size and has no loop; those without a route come last.
std::vector<Maze> mazesFor(const Assignment& assignment);

/// A few small mazes with open areas, in which a route can run beside itself.
std::vector<Maze> roomsFor(const Assignment& assignment);

/// One maze of that size in symbols, with a route.
Maze courseMaze(const Assignment& assignment, Size size, std::uint32_t seed);

/// Mazes with a row or a column less that still keep to the assignment, smallest first. Each has a
/// route only if `maze` has.
std::vector<Maze> smallerMazes(const Assignment& assignment, const Maze& maze);

/// Offers a few smaller mazes to `takes`, and goes on from each one that it takes.
void shrinkMaze(const Assignment& assignment, const Maze& maze,
                const std::function<bool(const Maze&)>& takes);

/// Any maze as blocks, with its ends where the course's programs look for them. Throws Error if it
/// has no start or goal.
Maze fittedTo(const Assignment& assignment, const Maze& maze);

/// A shortest route, with the start and the goal. Empty if there is none.
std::vector<Cell> shortestRouteIn(const Maze& maze);
bool hasLoop(const Maze& maze);

/// Fills in {rows}, {start_row+1} and the like, and {maze} with `path`.
std::string withFields(std::string text, const Maze& maze, std::string_view path);

/// The maze's file, as the course's programs read it.
std::string mazeFileText(const MazeRules& rules, const Maze& maze);

} // namespace clew
