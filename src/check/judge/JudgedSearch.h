#pragma once

#include "check/verdict/Attempt.h"

namespace clew {

/// Judges the steps of a lab's solver, and how its run ended.
StudentRun judgeSearch(const Maze& maze, SearchKind kind, const Observation& seen,
                       const Observer& observer);

/// The cells that a search had surely visited by the time it found the exit.
std::vector<Cell> cellsVisitedIn(const StudentRun& run);

} // namespace clew
