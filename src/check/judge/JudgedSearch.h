#pragma once

#include "check/judge/StudentRun.h"
#include "check/run/Recording.h"

namespace clew {

/// Judges the steps of a solver that was watched, and how its run ended.
StudentRun judgeSearch(const Maze& maze, SearchKind kind, const Recording& seen);

/// Adds the maze, the sources, and the program's colours and output to a run.
void addEvidence(StudentRun& run, const Maze& maze, const Recording& seen);

/// The cells that a search had surely visited by the time it found the exit.
std::vector<Cell> cellsVisitedIn(const StudentRun& run);

} // namespace clew
