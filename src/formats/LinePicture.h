#pragma once

#include "formats/Lattice.h"
#include "maze/Maze.h"

namespace clew {

/// The maze that a picture shows between these lines. There is none unless every stretch between
/// two posts is plainly a wall or plainly open, and the outer wall is nearly closed.
std::optional<Maze> mazeOnLines(const Picture& picture, const Ink& ink, const Lattice& across,
                                const Lattice& down);

} // namespace clew
