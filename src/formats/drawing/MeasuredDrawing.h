#pragma once

#include "formats/EndpointMarks.h"
#include "formats/drawing/DrawingBlock.h"
#include "formats/drawing/Drawings.h"

namespace clew {

struct MarkedDrawing : Drawing {
    EndpointMarks marks;
};

/// Of the parser's reading of a block, if it has one, and those found by measuring it, the one with
/// the fewest flaws. A drawing may fit several sizes of cell, and the wrong size makes it full of
/// loops and holes.
///
/// Measuring tries each usual size of cell, and looks only where a wall or a star can be. So posts
/// may be anything or nothing, and the outer wall may be full of holes.
std::optional<MarkedDrawing> likeliestDrawing(const TextLines& block,
                                              std::optional<MarkedDrawing> parsed = {});

std::int64_t flawsIn(const Maze& maze);

} // namespace clew
