#pragma once

#include "check/process/Process.h"
#include "check/solver/Transcript.h"
#include "trace/RunPlan.h"

namespace clew {

/// Runs a student's solver on one maze and judges it, blocking the calling thread. `progress` is
/// called about fifty times a second; if it throws Cancelled, the program is ended first.
/// Without `seconds`, the time limit depends on the maze.
/// Throws Error if the maze has no endpoints or the program cannot be started.
StudentRun runStudent(const Program& program, const Maze& maze, SearchKind kind,
                      const Progress& progress = ignoreProgress,
                      std::optional<double> seconds = std::nullopt);

/// Plays a run like a built-in solver's. Step n of the timeline is the solver's step n, so
/// StudentRun::logAfter() takes the timeline's step. The last step is the verdict: the wrong step
/// itself, or else one more that shows the route or says how the program failed.
RunPlan studentPlan(const std::shared_ptr<const Maze>& maze,
                    const std::shared_ptr<const StudentRun>& run);

} // namespace clew
