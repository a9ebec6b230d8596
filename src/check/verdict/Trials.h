#pragma once

#include "check/verdict/Verdict.h"

namespace clew {

struct TrialResult {
    std::vector<Failure> failures;
    bool endsCheck = false; ///< Stop here, since more trials would show nothing new.
};

/// Tries a part on a fixed list of mazes, and keeps the failures of each.
JudgedPart
tryEach(std::string name, std::size_t count, const Progress& progress,
        const std::function<TrialResult(std::size_t place, const Progress& share)>& trial);

/// How to test a part when Clew can choose the mazes.
struct Trials {
    std::string part;
    /// The sizes that the student's program uses. A fault at any other size is only a note.
    std::vector<Size> ownSizes;
    /// Judges a run on the maze with this number. Nothing if the program does not take that size.
    std::function<std::optional<StudentRun>(Size size, std::uint32_t number)> attempt;
    /// The student's method has a loop, so it counts as attempted even if it does nothing.
    bool isWritten = false;
    /// The total number of cells in the test mazes of `ownSizes`.
    std::int64_t cells = 8000;

    /// A test that the lab does not require. Failing it gives only a note.
    struct Extra {
        std::string name; ///< "a maze with loops"
        std::function<std::optional<StudentRun>()> attempt;
    };
    std::vector<Extra> extras;
};

/// Gives one failure for each kind of fault, on the smallest maze that has it.
JudgedPart tryPart(const Trials& trials);

/// The failure of a run, with its source line and its drawing. The run must have its maze.
Failure failureToShow(StudentRun run);

/// A part that Clew cannot judge, and why.
JudgedPart partForReview(std::string name, std::string why);

/// The perfect maze with this number. They come from several generators, so that a search has to go
/// in all four directions, and meets both long corridors and crossings.
Maze trialMaze(Size size, std::uint32_t number);
Maze mazeWithLoops(Size size);
Maze mazeWithNoRoute(Size size, Cell start, Cell goal);

} // namespace clew
