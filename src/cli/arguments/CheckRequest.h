#pragma once

#include "check/assignment/Assignment.h"
#include "check/printout/CheckPrintout.h"
#include "check/protocol/CheckSolver.h"
#include "cli/arguments/MazeOptions.h"

namespace clew::cli {

/// The options that `check` and `grade` share: the kind of check, its files and its limits.
struct CheckRequest {
    std::optional<SearchKind> search; ///< Empty for a printout or a lab.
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

    // These options write into this request, so it must not move while they are in use.
    Option kindOption();
    Option assignmentOption();
    /// The files, and every other flag.
    std::vector<Option> options();

    /// Throws Error if the options cannot be used together. `call` is such as "clew check dfs".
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
