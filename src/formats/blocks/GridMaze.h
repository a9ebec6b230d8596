#pragma once

#include "formats/Readers.h"
#include "formats/blocks/GridWalls.h"

namespace clew {

/// The maze that a grid shows under a key, with its marks and with what the key guessed. `marks`
/// are those that stand beside the grid.
Reading readingOfGrid(const SymbolGrid& grid, GridKey key, EndpointMarks marks,
                      const ReadOptions& options, const Source& source);

/// Whether solid posts and floor take turns, as where a thin-walled maze was made into blocks.
bool isLattice(const Maze& maze);

} // namespace clew
