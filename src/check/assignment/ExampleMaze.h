#pragma once

#include "check/assignment/Assignment.h"

namespace clew {

/// One way to understand a course's maze file.
struct ExampleMaze {
    MazeRules rules; ///< Its symbols, header, border and ends.
    Maze maze;
};

/// The ways to understand an example, the likeliest first. The program's answer then shows which
/// one is right. Empty if the text holds no grid of symbols.
std::vector<ExampleMaze> readExample(std::string_view text);

/// The text of an example's file. Throws Error if it cannot be read, or is too large.
std::string exampleText(const std::string& path);

} // namespace clew
