#pragma once

#include "check/assignment/Assignment.h"
#include "check/printout/CheckPrintout.h"
#include "check/protocol/CheckSolver.h"
#include "cli/arguments/MazeOptions.h"

namespace clew::cli {

/// What `check` and `grade` are both told: which check to make, on what, and within what limits.
struct CheckRequest {
    std::optional<SearchKind> search; ///< Nothing for a printout or a lab.
    bool lab = false;
    std::optional<Assignment> assignment;
    std::string assignmentArgument; ///< Its name or its path, as it was given.
    std::vector<std::string> files;
    ReadOptions reading;
    std::optional<double> seconds;
    std::optional<int> runs;
    std::optional<std::string> input;
    bool anyEnds = false;
    bool wallsOnly = false;
    bool json = false;

    // These options fill the request in. It must stay where it is while they are in use.
    Option kindOption();
    Option assignmentOption();
    /// The files, and every other flag.
    std::vector<Option> options();

    /// Throws Error if the parts do not go together. `call` is "clew check dfs" or the like.
    void checkCombination(const ProgramWords& program, std::string_view call) const;

    std::string_view kindName() const
    {
        return search ? nameOf(*search) : lab ? "lab" : "printout";
    }
    /// The files, or else the built-in mazes.
    std::vector<TestMaze> loadMazes() const;
    PrintoutOptions printoutOptions() const;
};

} // namespace clew::cli
