#pragma once

#include "export/Worksheet.h"

namespace clew {

/// One of a worksheet's mazes. Only its seed is kept, so that any number of them fit in memory.
struct Puzzle {
    int number = 1;
    std::optional<Seed> seed; ///< A ready-made maze has none.
};

/// As many different mazes as the sheet asks for. Throws Error if its recipe has too few.
std::vector<Puzzle> choosePuzzles(const Worksheet& sheet, const Progress& progress);

std::shared_ptr<const Maze> mazeOf(const Worksheet& sheet, const Puzzle& puzzle);

/// A maze with just a route on it, and nothing of the search that found it.
Scene routeScene(const std::shared_ptr<const Maze>& maze, std::span<const Direction> route);

} // namespace clew
