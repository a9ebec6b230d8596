#pragma once

#include "maze/Cell.h"

#include <memory>
#include <vector>

namespace clew {

enum class Fault {
    // A solver's steps.
    Outside,
    Wall,
    Revisit,
    WrongStart,
    WrongOrder,
    MissedNeighbour,
    MissedGoal,
    StoppedEarly,
    RouteNotShown,
    // A maze, as it was carved or printed.
    Opening,
    Unreachable,
    Loop,
    NotDepthFirst,
    OneWayWall,
    NotRandom,
    WrongSize,
    Stars,
    NoMaze,
    // The answer that a program prints. A route may also be Outside, or go through a Wall.
    Gap,
    NotShortest,
    WrongAnswer,
    NoAnswer,
    // Any program.
    Compile,
    Timeout,
    Crash,
    OutputLimit,
    NotStarted,
};

/// The name in reports: "missed-neighbour".
std::string_view nameOf(Fault fault);
/// In a few plain words, for a caption: "a neighbour was missed".
std::string_view shortTextOf(Fault fault);

/// Whether the fault is in one step of a solver, and not in how its run ended.
bool isWrongStep(Fault fault);
/// Whether the program crashed, reached a limit or never ran.
bool isRunError(Fault fault);
/// Whether the program would have run or written for ever. Such a fault is slow to detect.
bool isEndless(Fault fault);

struct StudentRun;

/// The line that made a run go wrong. It is often far from the line that took the wrong step.
struct Cause {
    std::string file;
    int line = 0;       ///< For a missing statement, the line beside the gap.
    std::string source; ///< That line, as plain text.
    /// True if a change at that line made the whole part pass. If not, the cause is only likely.
    bool proven = false;
    std::string hint; ///< What to look at, without the answer.
    /// The corrected line, or lines if a statement moves. It is shown only if the student asks.
    std::string edit;
    int editFrom = 0; ///< The first line that `edit` replaces. 0 means `line`.
};

/// One mistake of a program, on one maze.
struct Failure {
    Fault fault = Fault::Crash;
    /// Whole sentences, addressed to the student. It may quote their program, with control
    /// characters taken out, so it must be shown as plain text.
    std::string message;
    std::optional<Cell> cell;  ///< Where it went wrong. For Fault::Outside, the last cell inside.
    std::optional<Cell> other; ///< A second cell that the message mentions.
    /// The wrong step, counted from 1. If the fault is in how the run ended, its last step.
    std::int64_t step = 0;
    /// In a printout, the cells that show the fault: those of a loop, or those that are cut off.
    std::vector<Cell> involved;
    /// The statement that took the wrong step, if that is known. Lines count from 1.
    std::string file;
    int line = 0;

    // The judge leaves the fields below empty. They are filled in for the verdict.

    std::string source;  ///< That statement's line, as plain text.
    std::string maze;    ///< "3 x 3", or "run 2". Empty if no maze was reached.
    int trial = 0;       ///< The index of that maze among those that were tried, from 0.
    std::string drawing; ///< The maze at the fault, or what was printed, under `drawingTitle`.
    std::string drawingTitle;
    std::string output; ///< The last lines that the program printed, if they help.
    std::string errors; ///< The program's standard error.
    std::optional<Cause> cause;
    std::shared_ptr<const StudentRun> run; ///< The run to play in the window, or null.
};

/// "Solver.java:41: " to go before its message, or nothing if the line is not known.
std::string placeOf(const Failure& failure);

} // namespace clew
