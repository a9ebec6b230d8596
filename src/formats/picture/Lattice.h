#pragma once

#include "formats/Cells.h"
#include "formats/picture/WallProfile.h"

#include <cmath>

namespace clew {

/// Evenly spaced grid lines along one axis of a picture. All lengths are in pixels.
struct Lattice {
    double origin = 0; ///< Where the first cell begins.
    /// The distance from one line to the next.
    double pitch = 0;
    double thickness = 0; ///< Of a line.
    int cells = 0;
    double fit = 1; ///< The fraction of the walls' edges that lie on the lines.

    double cellBegin(int cell) const { return origin + cell * pitch; }
    double cellEnd(int cell) const { return cellBegin(cell + 1) - thickness; }
    /// Where to sample a cell, as a fraction of its width, to miss a mark in its middle. A small
    /// cell is sampled in the middle, because its neighbours blur the rest.
    double besideMiddle() const
    {
        constexpr double smallestPitch = 5;
        return pitch < smallestPitch ? 0.5 : 0.25;
    }
    /// The pixel that is the fraction `share` of the way through a cell.
    int pixelIn(int cell, double share) const
    {
        return static_cast<int>(cellBegin(cell) + share * (pitch - thickness));
    }
};

/// Whether `length` differs from `other` by at most the fraction `share`.
inline bool isNear(double length, double other, double share)
{
    return std::abs(length / other - 1) <= share;
}

/// A lattice does not fit better than this by chance.
inline constexpr double closeFit = 0.95;
inline constexpr int fewestCellsOfAMaze = 16; ///< Any few lines may look like a smaller maze.

/// A maze, and where its cells lie in a picture.
struct PicturedMaze {
    enum class Walls { Blocks, Lines };

    Maze maze;
    Lattice across;
    Lattice down;
    Walls walls = Walls::Blocks;

    /// The shade at a point of a cell's floor. `x` and `y` are fractions of its width and height,
    /// and may be outside 0 to 1.
    Shade shadeIn(const Bitmap& picture, Cell cell, double x = 0.5, double y = 0.5) const
    {
        return picture.at(across.pixelIn(cell.col, x), down.pixelIn(cell.row, y));
    }

    /// The maze with its outer wall, and a little more.
    PixelBox boxIn(const Bitmap& picture) const;
};

/// The part of an axis that the cells fill, from `begin` up to `end`. The profile's first entry is
/// the pixel at `profileBegin`.
struct CellSpan {
    int profileBegin = 0;
    int begin = 0;
    int end = 0;
};

/// The few coarsest lattices whose lines hold at least the fraction `share` of the walls' edges.
std::vector<Lattice> latticesFor(const WallProfile& profile, CellSpan span, double thickness,
                                 double share);

/// The pairs of lattices, across and down, that may fit a maze with walls of this thickness, the
/// likeliest first. The profiles are those of `frame`.
std::vector<std::pair<Lattice, Lattice>> gridsFor(const WallProfiles& profiles, PixelBox frame,
                                                  PixelBox inside, double thickness);

} // namespace clew
