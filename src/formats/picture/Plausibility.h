#pragma once

#include "formats/picture/Lattice.h"

// Almost any picture can be read as some grid of walls. These test whether the result is a maze.
namespace clew {

inline constexpr int tinyMazeCells = 4;   ///< 2 x 2, in which most walls are the outer wall.
inline constexpr int mostGapPercent = 25; ///< A side with more gaps is not a wall.
inline constexpr int usualGapPercent = 2; ///< Enough for a wide entrance and exit.

/// A dark picture with a few light dots is not a maze.
inline bool hasEnoughFloor(const Maze& maze)
{
    constexpr int mostCellsForEachFloor = 10;
    return mostCellsForEachFloor * maze.floorCells() >= maze.size().cells();
}

/// How many sides of the border are walls, perhaps with a few gaps.
int walledSides(const Maze& maze, int gapPercent);

/// Whether many floor cells have no floor next to them, as in a dithered photograph or a bar code.
bool isSpeckled(const Maze& maze);

/// Whether the walls are blocks, and the border has more openings than a few gaps would make.
bool hasOpenBorder(const PicturedMaze& found);

bool isWalledBlockMaze(const Maze& maze);

/// Whether the corridors and walls are mostly one block wide. Thin lines, dark or light, can also
/// be read as small blocks, but then the corridors or the walls are several blocks wide.
bool isOneBlockWide(const Maze& maze);

/// Whether the outer wall is nearly closed, and holds more than the small boxes of a table.
bool isEnclosedMaze(const Maze& maze);
/// If exactly one cell is walled in or solid, and it splits the maze, that cell. It may really be
/// an open cell with a ring or a spot drawn in it.
std::optional<Cell> loneWalledCell(const Maze& maze);
/// Whether many cells that touch a wall are between two walls, both across and down. If the grid is
/// too fine, corridors are several cells wide and few cells are.
bool hasCorridors(const Maze& maze);

/// Whether some side of the supposed outer wall is really another line. A line inside the maze has
/// many gaps. The edge of a page touches no wall, and the strip along it is open at one end.
bool hasFalseSide(const Maze& maze);

/// Whether the walls on every second grid line touch none of the other walls. They are then really
/// a route, through the centres of cells that are twice as large.
bool hasRouteForWalls(const Maze& maze);

} // namespace clew
