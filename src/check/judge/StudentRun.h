#pragma once

#include "check/judge/Judge.h"
#include "trace/RunPlan.h"

namespace clew {

/// The results of the same program on other mazes.
struct Others {
    enum class Result { Untried, Right, Wrong };

    Result result = Result::Untried;
    std::string failedMaze;
    std::shared_ptr<const RunPlan> failedRun;
};

struct Tape;

/// What a student's program did on one maze.
struct StudentRun : Evidence {
    enum class Work {
        Searching,
        Carving, ///< Each push opens the wall from the top cell. `maze` is the finished maze.
        Showing, ///< There are no steps, but only a maze and a verdict.
    };

    /// The maze that a solver was given, or that a generator carved. Null if the caller holds it.
    std::shared_ptr<const Maze> maze;
    Work work = Work::Searching;
    SearchKind kind = SearchKind::DepthFirst;
    Cell goal; ///< The goal that the solver was given.
    bool hasRoute = false;
    /// Up to and including a wrong step. Step number n is steps[n - 1].
    std::vector<SolverStep> steps;
    std::vector<int> events; ///< The event number of each step, in a watched run.
    std::vector<Detour> detours;
    std::vector<Cell> answer;       ///< The printed route, under an assignment.
    std::optional<Failure> failure; ///< The first fault. Without one, the solver passed.
    std::vector<Note> notes;        ///< Only when it passed.
    SearchForm form = SearchForm::PeekAndPushOne;
    Others others;
    /// Which test maze it ran on, so that the run can be repeated.
    struct Trial {
        Size size;
        std::uint32_t number = 0;
    };
    std::optional<Trial> trial;
    std::shared_ptr<const Tape> tape; ///< The recording from which a lab's `lines` are made later.

    /// How the steps of an assignment's program were found.
    struct Watched {
        /// The frontiers that fit the maze, such as "`queue` in solve()". Empty if there is none.
        std::vector<std::string> frontiers;
        std::size_t chosen = 0;
        bool isJudged = false; ///< If false, the steps are only shown, and cannot fail.
        bool byPriority = false;
        /// The same run, with another frontier. It starts no program, and any thread may call it.
        std::function<StudentRun(std::size_t)> withFrontier;
    };
    std::optional<Watched> watched;

    std::string review;       ///< Why Clew cannot tell whether the run is right, or "".
    bool ignoresMaze = false; ///< It solves a maze file of its own, and not the one that is sent.
    bool moved = false;       ///< It made a right move.
    bool idle = false;        ///< It did no more than the skeleton does.
    bool costly = false;      ///< It hung or used up the memory, so it is not tried again.

    /// Whether the last of `steps` is the fault, and not the way in which the run ended.
    bool endsInWrongStep() const;
    /// Whether the search explores the top or front cell before it takes that cell out.
    bool peeks() const;
    /// Whether the search's stack is the path so far.
    bool followsOnePath() const;
    /// Drops whatever came after the step at which it failed.
    void endAtFault();
    /// How many steps had been made when the event with this number happened.
    Step stepsUpTo(int event) const;
};

/// Makes a plan that plays a student's run like a built-in solver's. Step n of the timeline is the
/// solver's step n, also in the Evidence. The last step is the verdict: either the wrong step, or
/// an extra step that shows the route or says how the program failed.
RunPlan studentPlan(const std::shared_ptr<const Maze>& maze, StudentRun judged);

} // namespace clew
