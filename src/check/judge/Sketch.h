#pragma once

#include "check/judge/StudentRun.h"

namespace clew {

// These draw a maze as text for a report, with row and column numbers and a key. Failure::cell is
// in [ ] and Failure::other in ( ). For a large maze, they draw only the part around the failure.

/// Each cell holds its symbol, and `key` explains those.
std::string sketchOf(const Maze& maze, const Failure& failure, const CellMap<char>& symbols,
                     std::string_view key);

/// A fault in the walls, with the cells that show it.
std::string sketchOf(const Maze& maze, const Failure& failure);

/// The state of a search or a carving when it failed.
std::string sketchOf(const Maze& maze, const StudentRun& run);

} // namespace clew
