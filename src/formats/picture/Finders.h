#pragma once

// The ways to find a maze in a picture, and to check what was found.

#include "formats/Read.h"
#include "formats/picture/BlockPicture.h"
#include "formats/picture/Plausibility.h"

namespace clew {

/// Finds the maze in a crisp picture: one that is exact to the pixel, as Clew's own are. It must
/// have square cells, and walls of one thickness in the darkest colour. Nothing is estimated, so
/// the maze may have any size, and symbols and routes may have the walls' colour.
std::optional<PicturedMaze> crispMazeIn(const Bitmap& picture);

/// A picture that has only square tiles, each of one colour.
struct Tiling {
    PicturedMaze found;
    bool ruled = false; ///< There is a line around every tile.
};

/// The tiles need no outer wall, but must fill the picture or have a plain margin. Without `isWall`
/// the dark tiles are solid, and they must be about as common as a maze's walls are.
std::optional<Tiling> tilingOf(const Bitmap& picture, const std::function<bool(Rgb)>& isWall = {});

/// Finds a maze of lines or of enlarged pixels in a picture that may be smoothed, shaded or framed.
/// It tries each guess at the walls' colours, on each grid that fits. It searches each box in turn,
/// and then inside any frame that it finds there, such as a page's border. Throws Error if the
/// search takes too long for the size of the file.
std::optional<PicturedMaze> searchPicture(const Bitmap& picture,
                                          std::span<const WallColours> colourGuesses,
                                          const std::vector<PixelBox>& boxes, const Source& source,
                                          const ReadOptions& options);

/// The maze whose walls are on these grid lines. Nothing unless every segment between two posts is
/// clearly a wall or clearly open, and the outer wall is nearly closed.
std::optional<Maze> mazeOnLines(const Bitmap& picture, const WallColours& wallColours,
                                const Lattice& across, const Lattice& down);

/// Compares the maze that was read with its picture. Returns a message if they differ: a line is
/// drawn where the maze has no wall, or a wall is not drawn.
std::optional<std::string> differenceFrom(const Bitmap& picture, const PicturedMaze& found);

/// The message for a picture in which no maze was found. It says what the picture seems to be. A
/// drawing of horizontal and vertical lines gets the message `otherwise`.
std::string whyNoMazeIn(
    const Bitmap& picture,
    const char* otherwise =
        "this picture shows no maze with an outer wall and straight walls on a regular grid");

} // namespace clew
