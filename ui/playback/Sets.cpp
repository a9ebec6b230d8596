#include "ui/playback/Sets.h"

#include <algorithm>

namespace clew::ui {

Sets setsOf(const Maze& maze, std::optional<int> row)
{
    Sets sets{.ids = regionsOf(maze)};
    std::vector<Sets::Set> regions;
    for (Cell cell; cell.row < maze.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < maze.cols(); ++cell.col) {
            const std::size_t place = slot(maze.grid().indexOf(cell));
            if (maze.isSolid(cell)) {
                continue;
            }
            if (sets.ids[place] == regions.size()) {
                regions.push_back({.id = static_cast<std::uint32_t>(place)});
            }
            Sets::Set& set = regions[sets.ids[place]];
            sets.ids[place] = set.id;
            if (row.value_or(cell.row) == cell.row && ++set.cells == 1) {
                set.first = cell;
            }
        }
    }
    std::erase_if(regions, [](const Sets::Set& set) { return set.cells == 0; });
    if (row) {
        std::ranges::sort(regions, {}, &Sets::Set::first);
    } else {
        std::ranges::stable_sort(regions, std::greater(), &Sets::Set::cells);
    }
    sets.list = std::move(regions);
    return sets;
}

} // namespace clew::ui
