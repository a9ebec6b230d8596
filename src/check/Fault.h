#pragma once

#include "maze/Cell.h"

#include <vector>

namespace clew {

enum class Fault {
    // A solver's steps.
    Outside,
    Wall,
    Revisit,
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
    WrongSize,
    Stars,
    NoMaze,
    // Any program.
    Compile,
    Timeout,
    Crash,
    OutputLimit,
    NotStarted,
};

/// As reports spell it: "missed-neighbour".
std::string_view nameOf(Fault fault);
/// In a few plain words, for a caption: "a neighbour was missed".
std::string_view gistOf(Fault fault);

/// Whether the fault lies in one step of a solver, and not in how its run ended.
bool isWrongStep(Fault fault);
/// Whether the program crashed, reached a limit or never ran, whatever its steps were like.
bool isMishap(Fault fault);

struct Failure {
    Fault fault = Fault::Crash;
    /// Whole sentences, addressed to the student. It may quote their program, with control
    /// characters taken out, so it must be shown as plain text.
    std::string message;
    std::optional<Cell> cell;  ///< Where it went wrong. For Fault::Outside, the last cell inside.
    std::optional<Cell> other; ///< A second cell that the message speaks of.
    /// The wrong step, counted from 1. If the fault is in how the run ended, its last step.
    std::int64_t step = 0;
    /// In a printout, the cells that show the fault: those of a loop, or those that are cut off.
    std::vector<Cell> involved;
    /// The student's statement that is to blame, if that is known. Lines count from 1.
    std::string file;
    int line = 0;
};

/// "Solver.java:41: " to go before its message, or nothing if the line is not known.
std::string placeOf(const Failure& failure);

} // namespace clew
