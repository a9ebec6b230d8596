#pragma once

#include "formats/drawing/DrawingParser.h"

namespace clew {

/// Takes a whole drawing, the number of its first line, and the role of the label above it.
using OnDrawing = std::function<void(DrawingParser&, const DrawingLayout&, int line, Role above)>;

/// Goes through the rest of a text. Returns the problem, if the last drawing had one.
std::optional<DrawingProblem> scanDrawings(Source& source, const OnDrawing& found);

} // namespace clew
