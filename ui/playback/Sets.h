#pragma once

#include "maze/Statistics.h"

namespace clew::ui {

/// The groups of joined cells that Kruskal's and Eller's algorithms keep. They are not recorded,
/// because they can be computed from the walls at any step.
struct Sets {
    /// For a larger maze, computing the sets for every frame would be too slow.
    static constexpr std::int64_t mostCells = 100'000;

    struct Set {
        /// The index of its first cell, so that it stays the same when other sets merge.
        std::uint32_t id = 0;
        Cell first;
        std::int64_t cells = 0;
    };

    CellNumbers ids;       ///< Of each cell's set.
    std::vector<Set> list; ///< Largest first, or for one row from left to right.
};

/// With a row, the list has only that row's part of each set.
Sets setsOf(const Maze& maze, std::optional<int> row);

} // namespace clew::ui
