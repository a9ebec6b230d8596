#pragma once

#include "maze/Maze.h"

#include <iosfwd>
#include <string>

namespace clew {

/// The lines of a raw string, without its first line break and the indentation they all share.
std::string dedented(std::string_view text);

/// A maze from a lab printout, read by position alone, so that tests need no file reader. A cell
/// may hold S, G, a cost or # for solid. Endpoints that are not marked are the corners.
Maze drawn(std::string_view drawing);

// GoogleTest finds these by name.
void PrintTo(const Cell& cell, std::ostream* out);
void PrintTo(const Size& size, std::ostream* out);
void PrintTo(const Maze& maze, std::ostream* out);

} // namespace clew
