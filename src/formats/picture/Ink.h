#pragma once

#include "formats/picture/Bitmap.h"

namespace clew {

/// One guess at which colours of a picture are its walls.
struct Ink {
    ByShade<int> distance{}; ///< Each shade's distance from the walls' colour.
    ByShade<bool> isWall{};
    /// The bright shades that are far from the walls' colour. They are routes or endpoints, even if
    /// they are dark.
    ByShade<bool> isMarking{};
    int contrast = 0; ///< The distance from the walls' colour to the commonest floor colour.
    /// The threshold is half the contrast, so blurred walls keep their true width.
    bool halfway = false;
    bool dark = false; ///< The walls are darker than the floor.
};

/// The guesses that are worth trying, the likeliest first.
std::vector<Ink> inksOf(const Bitmap& picture);

/// The usual length of a run of wall pixels and of floor pixels, in rows and columns. These are a
/// wall's thickness and a corridor's width. Each is 0 if there is no such run.
struct RunLengths {
    double wall = 0;
    double floor = 0;
    int commonestFloor = 0;
};

RunLengths runLengthsIn(const Bitmap& picture, const Ink& ink, PixelBox box);

/// For each column or each row of a box: how many wall pixels it has, and how many walls begin and
/// end there.
struct InkProfile {
    std::vector<int> ink;
    std::vector<int> rises; ///< Wall pixels that follow a floor pixel.
    std::vector<int> falls; ///< Floor pixels that follow a wall pixel.
};

struct InkProfiles {
    InkProfile columns;
    InkProfile rows;
};

InkProfiles profilesOf(const Bitmap& picture, const Ink& ink, PixelBox box);

/// Which pieces to keep when empty lines split the wall pixels: all that are like the largest, or
/// only the largest. A straight corridor from gap to gap splits one maze in two, but the other
/// piece may also be a heading or another maze.
enum class Pieces { Alike, Largest };

/// The box of the largest figure within `box`, without the titles and arrows around its outer wall.
std::optional<PixelBox> frameIn(const Bitmap& picture, const Ink& ink, PixelBox box,
                                Pieces pieces = Pieces::Alike);

/// The box inside the outer wall of a frame.
PixelBox insideOf(PixelBox frame, const InkProfiles& profiles);

} // namespace clew
