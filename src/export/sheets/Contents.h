#pragma once

#include "export/sheets/Worksheet.h"

namespace clew {

/// The plan of a worksheet, before any maze is made.
struct Contents {
    std::vector<Recipe>
        recipes; ///< One for each maze, without its seed. Empty if the sheet uses a given maze.
    std::vector<std::string> notes;

    /// Whether the mazes differ in size, shape or grid.
    bool varies() const;
};

/// Shapes and grids alternate, and sizes grow evenly. A shape that would be too small to recognise
/// is made larger.
Contents contentsOf(const Worksheet& sheet);

} // namespace clew
