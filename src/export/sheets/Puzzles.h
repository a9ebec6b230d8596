#pragma once

#include "algorithms/engine/Solution.h"
#include "export/sheets/Worksheet.h"

namespace clew {

inline constexpr int mostLevels = 5;

/// One of a worksheet's mazes. Only its recipe is kept, so that any number of them fit in memory.
struct Puzzle {
    int number = 1;
    std::optional<Recipe> recipe; ///< A ready-made maze has none.
    /// How hard it is: the moves of its cheapest route, or the rows of its tracing table. It is
    /// measured only for an exam, or for a book that goes from easy to hard.
    std::int64_t steps = 0;
    std::optional<int> level; ///< From 1, in a book that goes from easy to hard.
    std::vector<std::string> notes;
};

/// The different mazes that the sheet asks for, in its order, or just the first `most` of them.
/// Throws Error if its recipe has too few.
std::vector<Puzzle> choosePuzzles(const Worksheet& sheet, const Progress& progress,
                                  int most = mostWorksheetMazes);

/// The sheet's size if it has enough suitable mazes, or else the first of the next two sizes that
/// does. For example, few 4 x 4 mazes make a queue hold three cells.
Size sizeWithEnough(Worksheet sheet);

std::shared_ptr<const Maze> mazeOf(const Worksheet& sheet, const Puzzle& puzzle);

Solution cheapestRoute(const Maze& maze, const Order& order);

/// A maze with only a route on it, without the marks of the search that found it.
Scene routeScene(const std::shared_ptr<const Maze>& maze, std::span<const Side> route);

} // namespace clew
