#pragma once

#include "check/assignment/Assignment.h"

namespace clew {

/// Fills in fields such as {rows} and {start_row+1}, and {maze} with `path`.
std::string withFields(std::string text, const Maze& maze, std::string_view path);

/// The maze's file, as the course's programs read it.
std::string mazeFileText(const MazeRules& rules, const Maze& maze);

/// The path that {maze} stands for.
std::string mazePathOf(const MazeRules& rules);

} // namespace clew
