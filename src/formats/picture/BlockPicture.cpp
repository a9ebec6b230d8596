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

std::optional<Maze> mazeOfBlocks(const Bitmap& picture, const WallColours& wallColours,
                                 const Lattice& across, const Lattice& down)
{
    const double nearby = across.besideMiddle();
    bool clear = true;
    Maze maze = blocksWhere({down.cells, across.cells}, [&](Cell cell) {
        int wallSamples = 0;
        for (const double y : {nearby, 1 - nearby}) {
            for (const double x : {nearby, 1 - nearby}) {
                const Shade shade =
                    picture.at(across.pixelIn(cell.col, x), down.pixelIn(cell.row, y));
                wallSamples += wallColours.isWall[shade] && !wallColours.isMarking[shade] ? 1 : 0;
            }
        }
        clear = clear && wallSamples % 4 == 0;
        return wallSamples > 0;
    });
    return clear ? std::optional(std::move(maze)) : std::nullopt;
}

PicturedMaze asBlocks(const PicturedMaze& lines)
{
    const auto halved = [](const Lattice& lattice) {
        return Lattice{std::max(0.0, lattice.origin - lattice.thickness), lattice.pitch / 2, 0,
                       2 * lattice.cells + 1};
    };
    return {asBlocks(lines.maze), halved(lines.across), halved(lines.down)};
}

} // namespace clew
