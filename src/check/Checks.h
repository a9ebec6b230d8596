#pragma once

#include "check/lab/LabRun.h"
#include "check/printout/Printout.h"
#include "check/process/ReadyProgram.h"
#include "check/solver/TestMazes.h"

namespace clew {

/// A fault, and a drawing of where it is, if it is anywhere.
struct Finding {
    Failure failure;
    std::string drawing;
};

/// One maze, or one run of a program for the terminal lab, that went wrong.
struct FailedTrial {
    std::size_t place = 0; ///< Among all the trials, from 0.
    std::string name;
    std::vector<Finding> findings; ///< At least one; a solver has only its first.
    std::string errors;            ///< Standard error, as plain text.
    std::string excerpt;           ///< The last lines of output before the fault, if they help.
    std::string quoted;            ///< The line of the source that is to blame, if it is known.
    bool endsCheck = false;        ///< No other trial could say more.
};

struct Report {
    std::size_t trials = 0;
    std::size_t passed = 0;
    std::vector<FailedTrial> failed;
    std::vector<std::string> notes;

    /// The trials that were not run, after three timeouts in a row or one that ends the check.
    std::size_t skipped() const { return trials - passed - failed.size(); }
    bool allPassed() const { return passed == trials; }
};

/// Runs a trial for each place from 0 to `count`. It gives what went wrong, if anything did.
using Trial = std::function<std::optional<FailedTrial>(std::size_t place, const Progress& part)>;
Report runTrials(std::size_t count, const Progress& progress, const Trial& trial);

/// For a Java program that gave nothing to judge. If a lab lies beside it, this makes the trial say
/// how to check that, and end the check: each run of the Swing lab would open its window.
void pointToLab(FailedTrial& trial, const Program& program, std::optional<Lab> onlyThis = {});

// These throw Error if the program cannot be started, and Cancelled if `progress` does.

/// Runs a solver on each maze in turn. Without `seconds`, the time limit depends on the maze.
Report checkSolver(const Program& program, SearchKind kind, std::span<const TestMaze> mazes,
                   std::optional<double> seconds, const Progress& progress = ignoreProgress);
Report checkSolver(const ReadyProgram& program, SearchKind kind, std::span<const TestMaze> mazes,
                   std::optional<double> seconds, const Progress& progress = ignoreProgress);

struct PrintoutOptions {
    PrintoutRules rules;
    int runs = 20;
    std::string input = "5\n20\n";
    std::optional<double> seconds;
};

/// Runs a program for the terminal lab several times, and judges its last drawing each time. Of
/// each bad run after the first, the report keeps only the kind of its first fault.
Report checkPrintouts(const Program& program, const PrintoutOptions& options,
                      const Progress& progress = ignoreProgress);

/// Judges the last drawing in what such a program printed. Throws Error if an endpoint lies outside
/// the drawing.
Report checkPrintout(std::string_view text, const PrintoutRules& rules);

/// The same for a saved printout, or standard input for "-". Throws Error if it cannot be read.
Report checkPrintoutFile(const std::string& path, const PrintoutRules& rules);

} // namespace clew
