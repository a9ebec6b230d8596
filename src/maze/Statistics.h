#pragma once

#include "maze/Maze.h"
#include "maze/Progress.h"

#include <limits>

namespace clew {

struct Statistics {
    std::int64_t floorCells = 0;
    std::int64_t regions = 0;   ///< Groups of floor cells that are joined to each other.
    std::int64_t loops = 0;     ///< Walls to add before one route joins any two cells of a region.
    std::int64_t deadEnds = 0;  ///< Cells with one passage; a gap in the outer wall is not one.
    std::int64_t junctions = 0; ///< Cells with three or more.
    std::int64_t muddyCells = 0;
    std::optional<std::int64_t> decisions; ///< See decisionsOf().

    bool perfect() const { return regions == 1 && loops == 0; }
};

Statistics statisticsOf(const Maze& maze, const Progress& progress = ignoreProgress);

/// The number of cells on the shortest route that have more than one way forward. Empty if there is
/// no route. Of several shortest routes, it uses the one that breadth-first search finds.
std::optional<std::int64_t> decisionsOf(const Maze& maze,
                                        const Progress& progress = ignoreProgress);

/// A number for each cell, in the grid's layout.
using CellNumbers = std::vector<std::uint32_t>;
inline constexpr std::uint32_t noNumber = std::numeric_limits<std::uint32_t>::max();

/// The fewest moves from `origin` to each cell, or noNumber where there is no route.
CellNumbers distancesFrom(const Maze& maze, Cell origin);

/// The same, for the lowest cost.
CellNumbers costsFrom(const Maze& maze, Cell origin);

/// Each floor cell's region, numbered from 0 in the reading order of their first cells.
CellNumbers regionsOf(const Maze& maze);

} // namespace clew
