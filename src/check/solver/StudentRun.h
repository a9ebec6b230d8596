#pragma once

#include "check/process/Process.h"
#include "check/solver/Judge.h"
#include "trace/RunPlan.h"

namespace clew {

/// A line that a solver printed which was not a step, as plain text.
struct LogLine {
    std::int64_t afterStep = 0; ///< 0 before the first step.
    std::string text;
};

/// What a student's solver did on one maze.
struct StudentRun {
    SearchKind kind = SearchKind::DepthFirst;
    Cell goal; ///< The one that the solver was given.
    bool hasRoute = false;
    /// Up to and including a wrong step. Step number n is steps[n - 1].
    std::vector<SolverStep> steps;
    /// In order. A very long log ends with a line that says the rest was dropped.
    std::vector<LogLine> log;
    std::string errors;             ///< Standard error, as plain text.
    std::optional<Failure> failure; ///< The first fault. Without one, the solver passed.
    std::optional<Note> note;       ///< Only when it passed.
    SearchForm form = SearchForm::PeekAndPushOne;

    /// Whether the last of `steps` is the fault, and not the way in which the run ended.
    bool endsInWrongStep() const;
    /// The lines printed between that step and the next.
    std::span<const LogLine> logAfter(std::int64_t step) const;
};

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
