#pragma once

#include "formats/Cells.h"
#include "formats/picture/Ink.h"

#include <cmath>

namespace clew {

/// Evenly spaced lines along one axis of a picture, with a cell between each two.
struct Lattice {
    double origin = 0; ///< Where the first cell begins.
    double pitch = 0;
    double thickness = 0; ///< Of a line.
    int cells = 0;
    double fit = 1; ///< The share of the ink's edges that lie on the lines.

    double cellBegin(int cell) const { return origin + cell * pitch; }
    double cellEnd(int cell) const { return cellBegin(cell + 1) - thickness; }
    /// The share of the way through a cell that misses a mark in it. A small cell is clear of its
    /// neighbours' blur only in the middle.
    double besideMiddle() const
    {
        constexpr double smallestPitch = 5;
        return pitch < smallestPitch ? 0.5 : 0.25;
    }
    /// The pixel that lies `share` of the way through a cell.
    int pixelIn(int cell, double share) const
    {
        return static_cast<int>(cellBegin(cell) + share * (pitch - thickness));
    }
};

/// Whether one length is within that share of another.
inline bool isNear(double length, double other, double share)
{
    return std::abs(length / other - 1) <= share;
}

/// With a better fit than this, a lattice is no chance.
inline constexpr double closeFit = 0.95;
inline constexpr int fewestCellsOfAMaze = 16; ///< Any few strokes may pass for a smaller one.

/// A maze, and where its cells lie in a picture.
struct PicturedMaze {
    enum class Walls { Blocks, Lines };

    Maze maze;
    Lattice across;
    Lattice down;
    Walls walls = Walls::Blocks;

    /// The shade at these shares of the way across and down a cell's floor, which may lie beyond
    /// it.
    Shade shadeIn(const Bitmap& picture, Cell cell, double x = 0.5, double y = 0.5) const
    {
        return picture.at(across.pixelIn(cell.col, x), down.pixelIn(cell.row, y));
    }

    /// The maze with its outer wall, and a little more.
    PixelBox boxIn(const Bitmap& picture) const;
};

/// The stretch of an axis that the cells fill, from `begin` up to `end`. The profile's first entry
/// is the pixel at `profileBegin`.
struct CellSpan {
    int profileBegin = 0;
    int begin = 0;
    int end = 0;
};

/// The coarsest few lattices on whose lines at least `share` of the ink's edges lie.
std::vector<Lattice> latticesFor(const InkProfile& profile, CellSpan span, double thickness,
                                 double share);

/// The pairs of lattices, across and down, that may lie under a maze with walls of this thickness,
/// the likeliest first. The profiles are those of `frame`.
std::vector<std::pair<Lattice, Lattice>> gridsFor(const InkProfiles& profiles, PixelBox frame,
                                                  PixelBox inside, double thickness);

} // namespace clew
