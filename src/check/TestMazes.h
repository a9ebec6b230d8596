#pragma once

#include "maze/Maze.h"

#include <string>
#include <vector>

namespace clew {

struct TestMaze {
    std::string name; ///< "3 x 4 with loops", or a file's path.
    Maze maze;
    /// The arguments that make `clew` open this maze. If there are none, it must be saved first.
    std::vector<std::string> arguments;
};

/// The mazes on which a solver is checked, smallest first. They are the same everywhere.
std::vector<TestMaze> builtInMazes();

} // namespace clew
