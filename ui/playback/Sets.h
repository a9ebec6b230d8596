#pragma once

#include "maze/Statistics.h"

namespace clew::ui {

/// The groups of joined cells that Kruskal's and Eller's algorithms keep. They are not recorded,
/// because the walls at any step imply them.
struct Sets {
    /// Past this, working them out for every frame would be felt.
    static constexpr std::int64_t mostCells = 100'000;

    struct Set {
        std::uint32_t id = 0; ///< The place of its first cell, so that it survives other mergers.
        Cell first;
        std::int64_t cells = 0;
    };

    CellNumbers ids;       ///< Of each cell's set.
    std::vector<Set> list; ///< Largest first, or for one row from left to right.
};

/// With a row, the list has only that row's part of each set.
Sets setsOf(const Maze& maze, std::optional<int> row);

} // namespace clew::ui
