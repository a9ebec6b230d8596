#pragma once

#include "check/judge/StudentRun.h"
#include "trace/LineTrace.h"

#include <map>

namespace clew {

/// How a program numbers its cells.
struct Axes {
    bool columnFirst = false;
    bool upward = false; ///< Its rows count from the bottom.
    int first = 0;       ///< The number of the first row and column: 0 or 1.

    /// A single number is an index in reading order. The cell may be outside the maze.
    Cell cellOf(int one, std::optional<int> other, Size size) const;
    auto operator<=>(const Axes&) const = default;
};

/// The range of a run's lines that a recorder writes, counted from 0. Other lines are only counted.
struct LineWindow {
    int from = 0;
    int to = LineTrace::limit;
};

/// The recording of one run, line by line. The recorders of all languages write these records, one
/// to a line, with tabs between the fields:
///
///     site ID FILE LINE FUNCTION PART...     a statement, and the parts of its condition
///     value ID NAME TEXT [ONE OTHER]         a variable, and the two numbers of its cell
///     line NUMBER SITE CALLER VALUE...       a line began; CALLER is a line's number, or empty
///     part LINE INDEX OUTCOME VALUE...       a part of that line's condition came out as 1 or 0
///     store ID list|calls DEPTH NAME FUNCTION  a container
///     in|out STORE LINES SITE (PATH ONE OTHER)...   after so many lines had begun
///     events COUNT NUMBER                    a lab had made so many events as that line began
///     lines COUNT                            how many ran in all
struct Tape {
    /// One possible way to get a cell from an entry of a container.
    struct Reading {
        std::string path; ///< Such as ".state" or "[1]". Empty for the entry itself.
        int one = 0;
        std::optional<int> other;
    };
    struct Change {
        Action action = Action::Push;
        int clock = 0; ///< How many lines had begun.
        Statement statement;
        std::vector<Reading> readings;
    };
    /// A container of cells: a list, or the call stack of a recursive function.
    struct Container {
        std::vector<std::string> names;
        std::string function;
        bool isCalls = false;
        int depth = 0; ///< The depth of the call in which it was first seen.
        std::vector<Change> changes;
    };

    /// A recorder ignores a container's changes past this many.
    static constexpr std::size_t mostChanges = 20'000;

    std::map<int, Container> containers;
    /// It has no steps yet, and its cells are in the program's own numbering.
    LineTrace trace;
    std::vector<int> numbers;  ///< The number of each line in `trace`.
    std::map<int, int> events; ///< From a count of a lab's events to a line's number.
    int lineCount = 0;
    std::function<Cell(Cell)> inMaze; ///< Converts the program's cells. Null if not needed.

    /// Records that make no sense are ignored, since the student's program could have written them.
    explicit Tape(std::span<const std::string> records = {},
                  std::function<Cell(Cell)> placing = {});

    /// For each step of a run, how many lines had begun when it was made.
    std::vector<int> clocksOf(const StudentRun& run) const;
    /// The lines just before a run's failure, if the default window ends before them.
    std::optional<LineWindow> windowFor(const StudentRun& run) const;
};

/// The lines of a run, each with its step and its cells. It ends at a wrong step.
std::shared_ptr<const LineTrace> traceOf(const Tape& tape, const StudentRun& run, Axes axes = {});

} // namespace clew
