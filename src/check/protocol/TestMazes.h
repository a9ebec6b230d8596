#pragma once

#include "maze/Maze.h"

#include <string>
#include <vector>

namespace clew {

struct TestMaze {
    std::string name; ///< "3 x 4, with loops", or a file's path.
    Maze maze;
    /// The arguments that make `clew` open this maze, if a file or a recipe gives it.
    std::vector<std::string> arguments;
};

/// The mazes on which a solver is checked, smallest first. They are the same everywhere.
std::vector<TestMaze> builtInMazes();

/// Returns `test.arguments`. If there are none, it saves the maze in the user's cache folder and
/// returns that path. Throws Error if saving fails.
std::vector<std::string> argumentsToOpen(const TestMaze& test);

} // namespace clew
