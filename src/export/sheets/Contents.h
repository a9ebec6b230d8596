#pragma once

#include "export/sheets/Worksheet.h"

namespace clew {

/// What a worksheet is to hold, before any maze is made.
struct Contents {
    std::vector<Recipe>
        recipes; ///< One for each maze, but for its seed. A ready-made one has none.
    std::vector<std::string> notes;

    /// Whether the mazes differ in size, shape or grid.
    bool varies() const;
};

/// Shapes and grids take turns, and sizes grow evenly. A shape that would be too small to recognise
/// is made larger.
Contents contentsOf(const Worksheet& sheet);

} // namespace clew
