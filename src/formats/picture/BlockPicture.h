#pragma once

#include "formats/picture/Lattice.h"

namespace clew {

/// The maze in which each pixel of the box is a cell.
PicturedMaze mazeOfPixels(const Bitmap& picture, const ByShade<bool>& isWall, PixelBox box);

/// The maze in a pixel picture that has been enlarged. Nothing unless each block is clearly a wall
/// or clearly floor.
std::optional<Maze> mazeOfBlocks(const Bitmap& picture, const Ink& ink, const Lattice& across,
                                 const Lattice& down);

/// The same maze with a block for each cell, wall and post.
PicturedMaze asBlocks(const PicturedMaze& lines);

// Any picture can be read as blocks. These tell whether the result is a maze.

inline constexpr int mostGapsInHundred = 25; ///< A side with more gaps is not a wall.
inline constexpr int usualGapsInHundred = 2; ///< Enough for a wide entrance and exit.

/// A dark picture with a few light dots is not a maze.
inline bool hasEnoughFloor(const Maze& maze)
{
    constexpr int mostCellsForEachFloor = 10;
    return mostCellsForEachFloor * maze.floorCells() >= maze.size().cells();
}

/// How many sides of the border are walls, perhaps with a few gaps.
int walledSides(const Maze& maze, int gapsInHundred);

/// Whether many floor cells have no floor next to them, as in a dithered photograph or a bar code.
bool isSpeckled(const Maze& maze);

/// Whether the walls are blocks, and the border has more openings than a few gaps would make.
bool hasLeakyRim(const PicturedMaze& found);

bool isWalledBlockMaze(const Maze& maze);

/// Whether the corridors and walls are mostly one block wide. Thin lines, dark or light, can also
/// be read as small blocks, but then the corridors or the walls are several blocks wide.
bool isOneBlockWide(const Maze& maze);

} // namespace clew
