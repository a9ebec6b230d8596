#pragma once

#include "check/process/ReadyProgram.h"
#include "check/solver/Judge.h"
#include "trace/RunPlan.h"

namespace clew {

/// How the same program fared on other mazes.
struct Others {
    enum class Verdict { Untried, Right, Wrong };

    Verdict verdict = Verdict::Untried;
    std::string failedMaze;
    std::shared_ptr<const RunPlan> failedRun;
};

/// What a student's program did on one maze.
struct StudentRun : Evidence {
    enum class Work {
        Searching,
        Carving, ///< Each push opens the wall to the cell on top. Its maze is the finished one.
        Showing, ///< There are no steps, but only a maze and a verdict.
    };

    Work work = Work::Searching;
    SearchKind kind = SearchKind::DepthFirst;
    Cell goal; ///< The one that the solver was given.
    bool hasRoute = false;
    /// Up to and including a wrong step. Step number n is steps[n - 1].
    std::vector<SolverStep> steps;
    std::vector<Detour> detours;
    std::optional<Failure> failure; ///< The first fault. Without one, the solver passed.
    std::vector<Note> notes;        ///< Only when it passed.
    SearchForm form = SearchForm::PeekAndPushOne;
    Others others;

    /// Whether the last of `steps` is the fault, and not the way in which the run ended.
    bool endsInWrongStep() const;
    /// Whether it explores the cell that is next in line, and not the one that it last took out.
    bool peeks() const;
    /// Whether its stack is the path so far.
    bool followsOnePath() const;
};

/// Runs a student's solver on one maze and judges it, blocking the calling thread. `progress` is
/// called about fifty times a second; if it throws Cancelled, the program is ended first.
/// Without `seconds`, the time limit depends on the maze.
/// Throws Error if the maze has no endpoints or the program cannot be started.
StudentRun runStudent(const ReadyProgram& program, const Maze& maze, SearchKind kind,
                      const Progress& progress = ignoreProgress,
                      std::optional<double> seconds = std::nullopt);

/// Plays a run like a built-in solver's. Step n of the timeline is the solver's step n, so
/// its Evidence takes the timeline's step. The last step is the verdict: the wrong step
/// itself, or else one more that shows the route or says how the program failed.
RunPlan studentPlan(const std::shared_ptr<const Maze>& maze, StudentRun judged);

} // namespace clew
