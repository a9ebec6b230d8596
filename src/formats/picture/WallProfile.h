#pragma once

#include "formats/picture/WallColours.h"

#include <optional>

// Measures where the wall pixels of a picture are, for one guess at the walls' colours.
namespace clew {

/// The usual length of a run of wall pixels and of floor pixels, in rows and columns. These are a
/// wall's thickness and a corridor's width. Each is 0 if there is no such run.
struct RunLengths {
    double wall = 0;
    double floor = 0;
    int commonestFloor = 0;
};

RunLengths runLengthsIn(const Bitmap& picture, const WallColours& wallColours, PixelBox box);

/// For each column or row of a box: its wall pixels, and the walls that begin and end there.
struct WallProfile {
    std::vector<int> wallPixels;
    std::vector<int> rises; ///< Wall pixels that follow a floor pixel.
    std::vector<int> falls; ///< Floor pixels that follow a wall pixel.
};

struct WallProfiles {
    WallProfile columns;
    WallProfile rows;
};

WallProfiles profilesOf(const Bitmap& picture, const WallColours& wallColours, PixelBox box);

/// Which pieces to keep when empty lines split the wall pixels: all that are like the largest, or
/// only the largest. A straight corridor from gap to gap splits one maze in two, but the other
/// piece may also be a heading or another maze.
enum class Pieces { Alike, Largest };

inline constexpr int smallestFrame = 3; ///< In pixels: two walls, and floor between them.

/// The box of the largest figure within `box`, without the titles and arrows around its outer wall.
std::optional<PixelBox> frameIn(const Bitmap& picture, const WallColours& wallColours, PixelBox box,
                                Pieces pieces = Pieces::Alike);

/// The box inside the outer wall of a frame.
PixelBox insideOf(PixelBox frame, const WallProfiles& profiles);

} // namespace clew
