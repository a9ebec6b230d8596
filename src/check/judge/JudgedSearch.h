#pragma once

#include "check/judge/StudentRun.h"
#include "check/run/Recording.h"

namespace clew {

/// Judges the steps of a solver that was watched, and how its run ended.
StudentRun judgeSearch(const Maze& maze, SearchKind kind, const Recording& seen);

/// Gives a run its maze, its sources, and what the program painted and printed beside its steps.
void addEvidence(StudentRun& run, const Maze& maze, const Recording& seen);

/// The cells that a search had surely visited by the time it found the exit.
std::vector<Cell> cellsVisitedIn(const StudentRun& run);

} // namespace clew
