#pragma once

#include "formats/picture/Lattice.h"

namespace clew {

/// The maze in which each pixel of the box is a cell.
PicturedMaze mazeOfPixels(const Bitmap& picture, const ByShade<bool>& isWall, PixelBox box);

/// The maze in an enlarged pixel picture, if each block is clearly a wall or clearly floor.
std::optional<Maze> mazeOfBlocks(const Bitmap& picture, const WallColours& wallColours,
                                 const Lattice& across, const Lattice& down);

/// The same maze with a block for each cell, wall and post.
PicturedMaze asBlocks(const PicturedMaze& lines);

} // namespace clew
