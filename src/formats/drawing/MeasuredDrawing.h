#pragma once

#include "formats/drawing/DrawingBlock.h"
#include "formats/drawing/Drawings.h"

namespace clew {

/// Reads a block whose cells are evenly spaced, by looking only where a wall or a star can be. So
/// posts may be anything or nothing, and the outer wall may be full of holes. Gives a reading for
/// each usual size of cell that fits, the likeliest first.
std::vector<Drawing> measuredDrawings(const TextLines& block);

} // namespace clew
