#include "formats/picture/Spots.h"

#include <algorithm>

namespace clew {
namespace {

/// Visits each floor cell with the shade that lies `share` of the way along its diagonal, and the
/// shade in its middle.
template <typename Visit>
void forEachFloor(const Bitmap& picture, const PicturedMaze& found, double share, Visit visit)
{
    const auto& [maze, across, down, walls] = found;
    std::vector<std::pair<int, int>> columns(maze.cols());
    for (int col = 0; col < maze.cols(); ++col) {
        columns[col] = {across.pixelIn(col, share), across.pixelIn(col, 0.5)};
    }
    for (int row = 0; row < maze.rows(); ++row) {
        const Shade* aside = picture.row(down.pixelIn(row, share));
        const Shade* middle = picture.row(down.pixelIn(row, 0.5));
        for (int col = 0; col < maze.cols(); ++col) {
            if (!maze.isSolid(Cell{row, col})) {
                visit(Cell{row, col}, aside[columns[col].first], middle[columns[col].second]);
            }
        }
    }
}

} // namespace

std::vector<Hint> loneSymbols(const Bitmap& picture, const PicturedMaze& found)
{
    struct Look {
        Shade aside = 0;
        Shade middle = 0;
        int cells = 0;
        Cell last;
    };
    // A symbol reaches this far from the middle of its cell, and a route does not.
    constexpr double besideRoute = 0.33;
    constexpr std::size_t shades = ByShade<Shade>().size();
    std::vector<Look> looks(shades * shades);
    forEachFloor(picture, found, besideRoute, [&](Cell cell, Shade aside, Shade middle) {
        Look& look = looks[aside * shades + middle];
        look = {aside, middle, look.cells + 1, cell};
    });
    std::erase_if(looks, [](const Look& look) { return look.cells == 0; });
    if (std::ranges::count(looks, 1, &Look::cells) > static_cast<std::ptrdiff_t>(3 * mostHints)) {
        return {};
    }
    const ByShade<Rgb> colours = picture.colours();
    std::vector<Hint> hints;
    for (const Look& look : looks) {
        // In a shaded floor, a cell may be the only one of its shade, but is much like others.
        const auto resembles = [&](const Look& other) {
            return &other != &look &&
                   distanceBetween(colours[look.aside], colours[other.aside]) <= 60 &&
                   distanceBetween(colours[look.middle], colours[other.middle]) <= 60;
        };
        if (look.cells == 1 && std::ranges::none_of(looks, resembles)) {
            hints.push_back(
                {.cells = {look.last}, .what = "there is a spot at " + toString(look.last)});
        }
    }
    return hints;
}

} // namespace clew
