#pragma once

#include "formats/picture/Lattice.h"

namespace clew {

/// Lays the maze that was read over its picture, and says where the two differ, if they do: ink
/// that is left over, or a wall that has no ink.
std::optional<std::string> differenceFrom(const Bitmap& picture, const PicturedMaze& found);

} // namespace clew
