#pragma once

#include "maze/Maze.h"
#include "maze/Progress.h"

namespace clew {

/// In regions with loops, the searches for the farthest pair may visit this many cells in total.
inline constexpr std::int64_t mostFarthestVisits = 200'000'000;

/// Moves the start and the goal as many moves apart as possible. Without loops that takes linear
/// time. After `mostVisits`, it uses the best pair so far, and returns a note that says so.
std::optional<std::string> moveEndsFarthest(Maze& maze, const Progress& progress = ignoreProgress,
                                            std::int64_t mostVisits = mostFarthestVisits);

/// Opens the outer wall beside each endpoint that touches it and has no gap yet. Where that wall is
/// made of blocks, one of them becomes floor.
void openEnds(Maze& maze);

} // namespace clew
