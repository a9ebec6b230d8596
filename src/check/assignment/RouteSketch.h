#pragma once

#include "check/judge/Fault.h"
#include "maze/Maze.h"

namespace clew {

/// Draws, as text, the student's route beside a right one.
std::string routesSideBySide(const Maze& maze, const std::vector<Cell>& given,
                             const Failure& failure);

} // namespace clew
