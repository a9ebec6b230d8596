#pragma once

#include "check/judge/Judge.h"
#include "trace/RunPlan.h"

namespace clew {

/// How the same program fared on other mazes.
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
        Carving, ///< Each push opens the wall to the cell on top. Its maze is the finished one.
        Showing, ///< There are no steps, but only a maze and a verdict.
    };

    /// What a solver was given, or what a generator had carved when it ended. It is null where the
    /// caller holds the maze.
    std::shared_ptr<const Maze> maze;
    Work work = Work::Searching;
    SearchKind kind = SearchKind::DepthFirst;
    Cell goal; ///< The one that the solver was given.
    bool hasRoute = false;
    /// Up to and including a wrong step. Step number n is steps[n - 1].
    std::vector<SolverStep> steps;
    std::vector<int>
        events; ///< For each step of a watched run, the number of the event that made it.
    std::vector<Detour> detours;
    std::vector<Cell> answer;       ///< The route that it printed, under an assignment.
    std::optional<Failure> failure; ///< The first fault. Without one, the solver passed.
    std::vector<Note> notes;        ///< Only when it passed.
    SearchForm form = SearchForm::PeekAndPushOne;
    Others others;
    /// Which of a part's mazes it ran on, so that it can be run again.
    struct Trial {
        Size size;
        std::uint32_t number = 0;
    };
    std::optional<Trial> trial;
    std::shared_ptr<const Tape> tape; ///< What a lab's `lines` are still to be made from.

    /// How the steps of an assignment's program were found.
    struct Watched {
        /// Those that fit the maze, such as "`queue` in solve()". None, if no search was found.
        std::vector<std::string> frontiers;
        std::size_t chosen = 0;
        bool isJudged = false; ///< Otherwise the steps are only shown, and no failure is theirs.
        bool byPriority = false;
        /// The same run with another of the frontiers. It runs nothing, and any thread may call it.
        std::function<StudentRun(std::size_t)> withFrontier;
    };
    std::optional<Watched> watched;

    std::string review;       ///< If Clew cannot tell whether the run is right: what it saw.
    bool ignoresMaze = false; ///< It solves a maze file of its own, and not the one that is sent.
    bool moved = false;       ///< It made a right move.
    bool idle = false;        ///< It did no more than the skeleton does.
    bool costly = false;      ///< It hung or used up the memory, so it is not tried again.

    /// Whether the last of `steps` is the fault, and not the way in which the run ended.
    bool endsInWrongStep() const;
    /// Whether it explores the cell that is next in line, and not the one that it last took out.
    bool peeks() const;
    /// Whether its stack is the path so far.
    bool followsOnePath() const;
    /// Drops whatever came after the step at which it failed.
    void endAtFault();
    /// How many steps had been made when the event with this number happened.
    Step stepsUpTo(int event) const;
};

/// Plays a run like a built-in solver's. Step n of the timeline is the solver's step n, so
/// its Evidence takes the timeline's step. The last step is the verdict: the wrong step
/// itself, or else one more that shows the route or says how the program failed.
RunPlan studentPlan(const std::shared_ptr<const Maze>& maze, StudentRun judged);

} // namespace clew
