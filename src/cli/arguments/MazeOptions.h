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

/// Throws Error if a file is mixed with a recipe.
void checkCombination(const MazeRequest& request);

enum class EndpointNeed { Required, Optional };

/// Reads or generates the maze, telling the user a seed that was drawn and the reader's notes.
MazeFile loadMaze(const MazeRequest& request, EndpointNeed endpoints);

} // namespace clew::cli
