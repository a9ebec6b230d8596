#pragma once

// The ways to find a maze in a picture, and to check what was found.

#include "formats/Read.h"
#include "formats/picture/BlockPicture.h"

namespace clew {

/// The maze in a picture that is exact to the pixel, as Clew's own are: square cells, and walls of
/// one thickness in the darkest colour. Nothing is estimated, so it may be of any size, and symbols
/// and routes may have the walls' colour.
std::optional<PicturedMaze> crispMazeIn(const Bitmap& picture);

/// A picture that is nothing but square tiles, each of one colour.
struct Tiling {
    PicturedMaze found;
    bool ruled = false; ///< There is a line round every tile.
};

/// It needs no outer wall, but must fill the picture or stand in a plain margin. Without `isWall`
/// the dark tiles are solid, and must be about as common as a maze's walls are.
std::optional<Tiling> tilingOf(const Bitmap& picture, const std::function<bool(Rgb)>& isWall = {});

/// Finds a maze of lines or of enlarged pixels in a picture that may be smoothed, shaded or framed,
/// by trying each ink on the grids that fit it. It looks at each box in turn, and then inside
/// whatever frames that, such as a page's border. Throws Error if this takes longer than a file of
/// the source's size deserves.
std::optional<PicturedMaze> searchPicture(const Bitmap& picture, std::span<const Ink> inks,
                                          const std::vector<PixelBox>& boxes, const Source& source,
                                          const ReadOptions& options);

/// The maze that a picture shows between these lines. There is none unless every stretch between
/// two posts is plainly a wall or plainly open, and the outer wall is nearly closed.
std::optional<Maze> mazeOnLines(const Bitmap& picture, const Ink& ink, const Lattice& across,
                                const Lattice& down);

/// Whether the outer wall is nearly closed, and holds more than the small, closed boxes of a table
/// or of graph paper.
bool isEnclosedMaze(const Maze& maze);
/// The one cell that is walled in or solid, and so cuts the maze apart, if there is one. It may
/// only have a ring or a spot drawn in it.
std::optional<Cell> loneWalledCell(const Maze& maze);
/// Lays the maze that was read over its picture, and says where the two differ, if they do: ink
/// that is left over, or a wall that has no ink.
std::optional<std::string> differenceFrom(const Bitmap& picture, const PicturedMaze& found);

/// What a picture seems to be, in which no maze was found, as a message for the user. A
/// drawing of level and upright lines gets the message `otherwise`.
std::string whyNoMazeIn(
    const Bitmap& picture,
    const char* otherwise =
        "this picture shows no maze with an outer wall and straight walls on a regular grid");

} // namespace clew
