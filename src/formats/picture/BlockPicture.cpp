#include "formats/picture/BlockPicture.h"

#include "formats/SymbolLegend.h"

#include <algorithm>

namespace clew {

PicturedMaze mazeOfPixels(const Bitmap& picture, const ByShade<bool>& isWall, PixelBox box)
{
    const auto isSolid = [&](Cell cell) {
        return isWall[picture.row(box.top + cell.row)[box.left + cell.col]];
    };
    return {blocksWhere({box.height(), box.width()}, isSolid),
            {static_cast<double>(box.left), 1, 0, box.width()},
            {static_cast<double>(box.top), 1, 0, box.height()}};
}

std::optional<Maze> mazeOfBlocks(const Bitmap& picture, const Ink& ink, const Lattice& across,
                                 const Lattice& down)
{
    const double nearby = across.besideMiddle();
    bool plain = true;
    Maze maze = blocksWhere({down.cells, across.cells}, [&](Cell cell) {
        int inked = 0;
        for (const double y : {nearby, 1 - nearby}) {
            for (const double x : {nearby, 1 - nearby}) {
                const Shade shade =
                    picture.at(across.pixelIn(cell.col, x), down.pixelIn(cell.row, y));
                inked += ink.isWall[shade] && !ink.isMarking[shade] ? 1 : 0;
            }
        }
        plain = plain && inked % 4 == 0;
        return inked > 0;
    });
    return plain ? std::optional(std::move(maze)) : std::nullopt;
}

PicturedMaze asBlocks(const PicturedMaze& lines)
{
    const auto halved = [](const Lattice& lattice) {
        return Lattice{std::max(0.0, lattice.origin - lattice.thickness), lattice.pitch / 2, 0,
                       2 * lattice.cells + 1};
    };
    return {asBlocks(lines.maze), halved(lines.across), halved(lines.down)};
}

int walledSides(const Maze& maze, int gapsInHundred)
{
    return static_cast<int>(std::ranges::count_if(compass, [&](Direction edge) {
        const int length = lengthOf(maze, edge);
        return std::ssize(floorAlong(maze, edge)) <=
               std::max(std::min(2, length / 3), length * gapsInHundred / 100);
    }));
}

bool isSpeckled(const Maze& maze)
{
    constexpr int floorForEachSpeck = 10;
    constexpr int specksByChance = 2; // Even a small maze may have a closed cell or two.
    const auto specks = std::ranges::count(maze.tiles(), Tile{});
    return floorForEachSpeck * (specks - specksByChance) > maze.floorCells();
}

bool hasLeakyRim(const PicturedMaze& found)
{
    return found.walls == PicturedMaze::Walls::Blocks &&
           walledSides(found.maze, usualGapsInHundred) < 4;
}

bool isWalledBlockMaze(const Maze& maze)
{
    return walledSides(maze, mostGapsInHundred) >= 3 && !isSpeckled(maze);
}

bool isOneBlockWide(const Maze& maze)
{
    std::int64_t wideWalls = 0;
    std::int64_t narrowFloor = 0;
    for (const Cell cell : everyCell({maze.rows() - 2, maze.cols() - 2})) {
        const auto solid = [&](int down, int across) {
            return maze.isSolid(Cell{cell.row + 1 + down, cell.col + 1 + across});
        };
        if (solid(0, 0)) {
            wideWalls += solid(0, 1) && solid(1, 0) && solid(1, 1) ? 1 : 0;
        } else {
            narrowFloor += (solid(-1, 0) && solid(1, 0)) || (solid(0, -1) && solid(0, 1)) ? 1 : 0;
        }
    }
    // In a maze of single blocks, over half the floor is corridor and no wall is wide. These looser
    // limits allow for rooms and pillars.
    constexpr int floorForEachCorridor = 5;
    constexpr int wallsForEachWideOne = 8;
    return narrowFloor > 0 && floorForEachCorridor * narrowFloor >= maze.floorCells() &&
           wallsForEachWideOne * wideWalls <= maze.size().cells() - maze.floorCells();
}

} // namespace clew
