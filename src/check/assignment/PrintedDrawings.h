#pragma once

#include "maze/Maze.h"
#include "text/Text.h"

namespace clew {

/// What a printed copy of a maze shows in each cell.
struct PrintedDrawing {
    std::vector<Text> rows;
    /// The maze has so few walls that other text, or a shifted part of a drawing, may match them.
    bool mayBeChance = false;
    /// Higher for a less exact match: margins, spacing, short lines and crossed walls all add to
    /// it.
    std::size_t penalty = 0;

    char32_t at(Cell cell) const { return rows[cell.row][cell.col]; }
};

/// The last few copies of a maze in a program's output, the last one first. They are found by
/// where the walls are, so any symbols and any spacing are accepted. A cell that shows the route
/// holds routeSymbol, even if it is a wall.
std::vector<PrintedDrawing> drawingsIn(std::string_view output, const Maze& maze, TextView route);

/// The symbol that stands for the route in those drawings.
inline constexpr char32_t routeSymbol = U'\x01';

} // namespace clew
