#pragma once

#include "check/protocol/Protocol.h"
#include "check/protocol/TestMazes.h"
#include "check/run/ReadyProgram.h"
#include "check/verdict/Verdict.h"

namespace clew {

// These throw Error if the program cannot be started. `progress` is called about fifty times a
// second; if it throws Cancelled, the program is ended first. Without `seconds`, the time limit
// depends on the maze.

/// Runs a student's solver on one maze, which must have endpoints, and judges it.
StudentRun runStudent(const ReadyProgram& program, const Maze& maze, SearchKind kind,
                      const Progress& progress = ignoreProgress,
                      std::optional<double> seconds = std::nullopt);

/// Runs a solver on each maze in turn. The verdict has one part, with a failure for each maze that
/// went wrong.
Verdict checkSolver(const Program& program, SearchKind kind, std::span<const TestMaze> mazes,
                    std::optional<double> seconds, const Progress& progress = ignoreProgress);

/// Call for a failed run. If the program prints the same for every maze, and its folder has a maze
/// file, this changes the failure's message to suggest an assignment.
void pointToAssignment(StudentRun& run, const ReadyProgram& program, const Progress& progress);

} // namespace clew
