#pragma once

#include "formats/picture/Lattice.h"

namespace clew {

/// A picture that is nothing but square tiles, each of one colour, of which the dark ones are
/// solid.
struct Tiling {
    PicturedMaze found;
    bool ruled = false; ///< There is a line round every tile.
};

/// It needs no outer wall, but must fill the picture or stand in a plain margin.
std::optional<Tiling> tilingOf(const Bitmap& picture);

} // namespace clew
