#pragma once

#include "formats/picture/Lattice.h"

namespace clew {

/// The maze in a picture that is exact to the pixel, as Clew's own are: square cells, and walls of
/// one thickness in the darkest colour. Nothing is estimated, so it may be of any size, and symbols
/// and routes may have the walls' colour.
std::optional<PicturedMaze> crispMazeIn(const Bitmap& picture);

} // namespace clew
