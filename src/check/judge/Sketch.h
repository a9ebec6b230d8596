#pragma once

#include "check/judge/StudentRun.h"

namespace clew {

// These draw a maze for a report, with numbered rows and columns and a key below. The failure's
// cell stands in [ ] and its other cell in ( ). Of a large maze, only the part round the failure is
// drawn.

/// Each cell holds its symbol, and `key` explains those.
std::string sketchOf(const Maze& maze, const Failure& failure, const CellMap<char>& symbols,
                     std::string_view key);

/// A fault in the walls, with the cells that show it.
std::string sketchOf(const Maze& maze, const Failure& failure);

/// Where a search or a carving stood when it failed.
std::string sketchOf(const Maze& maze, const StudentRun& run);

} // namespace clew
