#include "formats/picture/BlockPicture.h"

#include "formats/SymbolLegend.h"

#include <algorithm>

namespace clew {

PicturedMaze mazeOfPixels(const Bitmap& picture, const ByShade<bool>& isWall, PixelBox box)
{
    ByShade<Ground> grounds{};
    std::ranges::transform(isWall, grounds.begin(),
                           [](bool wall) { return wall ? Ground::Solid : Ground::Floor; });
    const auto fillRow = [&](int row, std::span<Ground> cells) {
        const Shade* shades = picture.row(box.top + row) + box.left;
        std::transform(shades, shades + box.width(), cells.begin(),
                       [&](Shade shade) { return grounds[shade]; });
    };
    return {Maze::fromBlocks({box.height(), box.width()}, fillRow),
            {static_cast<double>(box.left), 1, 0, box.width()},
            {static_cast<double>(box.top), 1, 0, box.height()}};
}

std::optional<Maze> mazeOfBlocks(const Bitmap& picture, const Ink& ink, const Lattice& across,
                                 const Lattice& down)
{
    const double nearby = across.besideMiddle();
    bool plain = true;
    Maze maze = Maze::fromBlocks({down.cells, across.cells}, [&](int row, std::span<Ground> cells) {
        for (int col = 0; col < across.cells; ++col) {
            int inked = 0;
            for (const double y : {nearby, 1 - nearby}) {
                for (const double x : {nearby, 1 - nearby}) {
                    const Shade shade = picture.at(across.pixelIn(col, x), down.pixelIn(row, y));
                    inked += ink.isWall[shade] && !ink.isMarking[shade] ? 1 : 0;
                }
            }
            plain = plain && inked % 4 == 0;
            cells[col] = inked > 0 ? Ground::Solid : Ground::Floor;
        }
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
    const auto walled = [&](Cell cell, Direction along, int length) {
        int open = 0;
        for (int i = 0; i < length; ++i, cell = neighbour(cell, along)) {
            open += maze.isSolid(cell) ? 0 : 1;
        }
        return open <= std::max(std::min(2, length / 3), length * gapsInHundred / 100) ? 1 : 0;
    };
    return walled({0, 0}, Direction::East, maze.cols()) +
           walled({0, 0}, Direction::South, maze.rows()) +
           walled({maze.rows() - 1, 0}, Direction::East, maze.cols()) +
           walled({0, maze.cols() - 1}, Direction::South, maze.rows());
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
    for (int row = 1; row + 1 < maze.rows(); ++row) {
        for (int col = 1; col + 1 < maze.cols(); ++col) {
            const auto solid = [&](int down, int across) {
                return maze.isSolid(Cell{row + down, col + across});
            };
            if (solid(0, 0)) {
                wideWalls += solid(0, 1) && solid(1, 0) && solid(1, 1) ? 1 : 0;
            } else {
                narrowFloor +=
                    (solid(-1, 0) && solid(1, 0)) || (solid(0, -1) && solid(0, 1)) ? 1 : 0;
            }
        }
    }
    // In a maze of single blocks, over half the floor is corridor and no wall is wide. These leave
    // room for halls and pillars.
    constexpr int floorForEachCorridor = 5;
    constexpr int wallsForEachWideOne = 8;
    return narrowFloor > 0 && floorForEachCorridor * narrowFloor >= maze.floorCells() &&
           wallsForEachWideOne * wideWalls <= maze.size().cells() - maze.floorCells();
}

} // namespace clew
