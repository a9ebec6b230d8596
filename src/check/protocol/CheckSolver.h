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

/// For a run that failed. If the program prints the same whichever maze it is sent, and its folder
/// holds a maze file, this makes the failure offer an assignment instead.
void pointToAssignment(StudentRun& run, const ReadyProgram& program, const Progress& progress);

} // namespace clew
