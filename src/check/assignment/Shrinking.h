#pragma once

#include "check/assignment/Assignment.h"

namespace clew {

/// Copies of a maze without one or two of its rows or columns, smallest first. Each still follows
/// the assignment, and has a route only if `maze` has one.
std::vector<Maze> smallerMazes(const Assignment& assignment, const Maze& maze);

/// Calls `stillFails` on smaller mazes. Each time it returns true, that maze is shrunk further.
void shrinkMaze(const Assignment& assignment, const Maze& maze,
                const std::function<bool(const Maze&)>& stillFails);

} // namespace clew
