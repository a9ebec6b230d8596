#pragma once

#include "formats/Readers.h"
#include "formats/blocks/GridWalls.h"

namespace clew {

/// The maze that a grid shows with this key, with its marks and the key's guesses. `marks` are the
/// labels beside the grid.
Reading readingOfGrid(const SymbolGrid& grid, GridKey key, EndpointMarks marks,
                      const ReadOptions& options, const Source& source);

/// Whether the grid looks like a thin-walled maze that was made into blocks: solid where the row
/// and the column are both even, and floor where both are odd.
bool hasPostPattern(const Maze& maze);

} // namespace clew
