#pragma once

#include "formats/picture/Lattice.h"

#include <functional>

namespace clew {

/// A picture that is nothing but square tiles, each of one colour.
struct Tiling {
    PicturedMaze found;
    bool ruled = false; ///< There is a line round every tile.
};

/// It needs no outer wall, but must fill the picture or stand in a plain margin. Without `isWall`
/// the dark tiles are solid, and must be about as common as a maze's walls are.
std::optional<Tiling> tilingOf(const Bitmap& picture, const std::function<bool(Rgb)>& isWall = {});

} // namespace clew
