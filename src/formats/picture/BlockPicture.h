#pragma once

#include "formats/picture/Lattice.h"

namespace clew {

/// The pixels of a box, a cell each.
PicturedMaze mazeOfPixels(const Bitmap& picture, const ByShade<bool>& isWall, PixelBox box);

/// A pixel picture that has been enlarged. There is none unless each block is plainly a wall or
/// plainly floor.
std::optional<Maze> mazeOfBlocks(const Bitmap& picture, const Ink& ink, const Lattice& across,
                                 const Lattice& down);

/// The same maze with a block for each cell, wall and post.
PicturedMaze asBlocks(const PicturedMaze& lines);

// Any picture can be read as blocks. These tell whether the result is a maze.

inline constexpr int mostGapsInHundred = 25; ///< With more, a side is no wall at all.
inline constexpr int usualGapsInHundred = 2; ///< An entrance and an exit, however wide.

/// A dark picture with a few light specks is no maze.
inline bool hasEnoughFloor(const Maze& maze)
{
    constexpr int mostCellsForEachFloor = 10;
    return mostCellsForEachFloor * maze.floorCells() >= maze.size().cells();
}

/// How many sides of the border are walls, perhaps with a few gaps.
int walledSides(const Maze& maze, int gapsInHundred);

/// A dithered photograph and a bar code have many specks of floor that lead nowhere.
bool isSpeckled(const Maze& maze);

/// Whether it is of blocks, and has more openings in its border than a few gaps would make.
bool hasLeakyRim(const PicturedMaze& found);

bool isWalledBlockMaze(const Maze& maze);

/// Thin lines, dark or light, can be read as small blocks too, but then either the corridors or the
/// walls are several blocks wide.
bool isOneBlockWide(const Maze& maze);

} // namespace clew
