#pragma once

#include "formats/picture/Bitmap.h"

namespace clew {

/// One guess at which colours of a picture are its walls.
struct Ink {
    ByShade<int> distance{}; ///< From the walls' colour.
    ByShade<bool> isWall{};
    /// A route or an endpoint may be drawn in a colour that is dark, but is not the walls'.
    ByShade<bool> isMarking{};
    int contrast = 0;     ///< The distance of the floor's commonest colour.
    bool halfway = false; ///< It parts wall from floor halfway, and so keeps their true widths.
    bool dark = false;    ///< The walls are darker than that.
};

/// The guesses that are worth trying, the likeliest first.
std::vector<Ink> inksOf(const Bitmap& picture);

/// The usual lengths of the runs of wall and of floor, across and down: a wall's thickness and a
/// corridor's width. Each is 0 if there is no such run.
struct RunLengths {
    double wall = 0;
    double floor = 0;
    int commonestFloor = 0;
};

RunLengths runLengthsIn(const Bitmap& picture, const Ink& ink, PixelBox box);

/// How much ink is in each column and row of a box, and how much begins and ends there.
struct InkProfile {
    std::vector<int> ink;
    std::vector<int> rises; ///< Pixels of ink that follow floor.
    std::vector<int> falls; ///< Pixels of floor that follow ink.
};

struct InkProfiles {
    InkProfile columns;
    InkProfile rows;
};

InkProfiles profilesOf(const Bitmap& picture, const Ink& ink, PixelBox box);

/// A corridor that runs straight from gap to gap cuts a maze's ink in two. But what lies beyond an
/// empty line may also be a heading, or another maze.
enum class Pieces { Alike, Largest };

/// The box of the largest figure within `box`, without the titles and arrows around its outer wall.
std::optional<PixelBox> frameIn(const Bitmap& picture, const Ink& ink, PixelBox box,
                                Pieces pieces = Pieces::Alike);

/// What is inside the outer wall of a frame.
PixelBox insideOf(PixelBox frame, const InkProfiles& profiles);

} // namespace clew
