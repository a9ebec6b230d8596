#pragma once

#include "check/Fault.h"
#include "maze/Maze.h"

namespace clew {

/// Draws a maze for a report, with numbered rows and columns. Each cell holds `symbolAt` it. The
/// failure's cell stands in [ ] and its other cell in ( ). Of a large maze only the part round the
/// failure is drawn.
std::string sketch(const Maze& maze, const Failure& failure,
                   const std::function<char(Cell)>& symbolAt);

/// The end of a sketch's key, which names the cells in [ ] and ( ).
std::string keyToMarks(const Failure& failure);

} // namespace clew
