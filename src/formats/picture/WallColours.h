#pragma once

#include "formats/picture/Bitmap.h"

namespace clew {

/// One guess at which colours of a picture are its walls.
struct WallColours {
    ByShade<int> distance{}; ///< Each shade's distance from the walls' colour.
    ByShade<bool> isWall{};
    /// Bright shades far from the walls' colour. Even if dark, they are routes or endpoints.
    ByShade<bool> isMarking{};
    int contrast = 0; ///< The distance from the walls' colour to the commonest floor colour.
    /// The threshold is half the contrast, so blurred walls keep their true width.
    bool midThreshold = false;
    bool dark = false; ///< The walls are darker than the floor.
};

/// The guesses that are worth trying, the likeliest first.
std::vector<WallColours> guessWallColours(const Bitmap& picture);

} // namespace clew
