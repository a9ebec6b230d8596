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

/// A maze that has no arguments is saved in the user's cache folder, and named by its path there.
/// Throws Error if that fails.
std::vector<std::string> argumentsToOpen(const TestMaze& test);

} // namespace clew
