#pragma once

#include "formats/drawing/DrawingBlock.h"
#include "formats/drawing/Drawings.h"

namespace clew {

/// Of the parser's reading of a student's printout, if it has one, and those found by measuring it,
/// the one with the fewest flaws.
///
/// Measuring tries each usual size of cell, and looks only where a wall or a star can be. So posts
/// may be anything or nothing, and the outer wall may be full of holes.
std::optional<Drawing> likeliestDrawing(const TextLines& block, std::optional<Drawing> parsed = {});

} // namespace clew
