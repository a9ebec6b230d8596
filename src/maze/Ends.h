#pragma once

#include "maze/Maze.h"
#include "maze/Progress.h"

namespace clew {

/// Moves the start and the goal as many moves apart as they can be, in linear time. That is exact
/// in a maze without loops; with them, a longer puzzle may exist.
void moveEndsFarthest(Maze& maze, const Progress& progress = ignoreProgress);

/// Opens the outer wall beside each endpoint that touches it and has no gap yet. Where that wall is
/// made of blocks, one of them becomes floor.
void openEnds(Maze& maze);

} // namespace clew
