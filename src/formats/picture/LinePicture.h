#pragma once

#include "formats/picture/Lattice.h"

namespace clew {

/// Whether the outer wall is nearly closed, and holds more than the small, closed boxes of a table
/// or of graph paper.
bool isEnclosedMaze(const Maze& maze);

/// The one cell that is walled in or solid, and so cuts the maze apart, if there is one. It may
/// only have a ring or a blot drawn in it.
std::optional<Cell> loneWalledCell(const Maze& maze);

/// The maze that a picture shows between these lines. There is none unless every stretch between
/// two posts is plainly a wall or plainly open, and the outer wall is nearly closed.
std::optional<Maze> mazeOnLines(const Bitmap& picture, const Ink& ink, const Lattice& across,
                                const Lattice& down);

} // namespace clew
