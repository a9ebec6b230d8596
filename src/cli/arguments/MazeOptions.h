#pragma once

#include "algorithms/Request.h"
#include "cli/arguments/Command.h"

namespace clew::cli {

// These options write into `request`, so it must not move while they are in use.
std::vector<Option> mazeOptions(MazeRequest& request);
/// The options for a command that requires a file.
std::vector<Option> fileOptions(MazeRequest& request);
std::vector<Option> searchOptions(SearchRequest& request);
Option orderOption(SearchRequest& request);

/// `text` is a cell, or the symbol or colour that marks one.
void takeStart(ReadOptions& reading, const std::string& text);
void takeGoal(ReadOptions& reading, const std::string& text);

/// Throws Error if the flags cannot be used together, such as a file with flags for a new maze.
void checkCombination(const MazeRequest& request);

enum class EndpointNeed {
    Required, ///< A maze with no route is also refused if that could come from a guess.
    Placed,   ///< Endpoints are required, but the caller handles any guesses.
    Optional,
};

/// Throws a Question if the file lacks an endpoint, or has no route because of what was assumed.
void requireAnswerable(const MazeFile& file, const MazeRequest& request);

/// Reads or generates the maze. Prints the seed if it was random, and anything that was assumed.
MazeFile loadMaze(const MazeRequest& request, EndpointNeed endpoints);

} // namespace clew::cli
