#pragma once

#include "algorithms/Request.h"
#include "cli/arguments/Command.h"

namespace clew::cli {

// These options fill in a request, which must stay where it is while they are in use.
std::vector<Option> mazeOptions(MazeRequest& request);
/// Just those that make sense with a file that must be given.
std::vector<Option> fileOptions(MazeRequest& request);
std::vector<Option> searchOptions(SearchRequest& request);
Option orderOption(SearchRequest& request);

/// The text is a cell, or the symbol or colour that marks one.
void takeStart(ReadOptions& reading, const std::string& text);
void takeGoal(ReadOptions& reading, const std::string& text);

/// Throws Error if a file is mixed with a recipe.
void checkCombination(const MazeRequest& request);

enum class EndpointNeed {
    Required, ///< And if there is no route between them, that must not rest on a guess.
    Placed,   ///< What was assumed is left to the caller.
    Optional,
};

/// Throws a Question if the file lacks an endpoint, or has no route because of what was assumed.
void requireAnswerable(const MazeFile& file, const MazeRequest& request);

/// Reads or generates the maze, telling the user a seed that was drawn, and what was assumed.
MazeFile loadMaze(const MazeRequest& request, EndpointNeed endpoints);

} // namespace clew::cli
