#pragma once

#include "maze/Maze.h"
#include "maze/Progress.h"

namespace clew {

/// How many cells the searches for the farthest pair may visit in all, in regions with loops.
inline constexpr std::int64_t mostFarthestVisits = 200'000'000;

/// Moves the start and the goal as many moves apart as they can be. Without loops that takes linear
/// time. If the visits run out, it takes the best pair so far, and returns a note that says so.
std::optional<std::string> moveEndsFarthest(Maze& maze, const Progress& progress = ignoreProgress,
                                            std::int64_t mostVisits = mostFarthestVisits);

/// Opens the outer wall beside each endpoint that touches it and has no gap yet. Where that wall is
/// made of blocks, one of them becomes floor.
void openEnds(Maze& maze);

} // namespace clew
