#pragma once

#include "formats/drawing/Drawings.h"

namespace clew {

/// The last drawing that a program for the terminal lab printed, or why it cannot be read.
///
/// The reader of maze files must refuse anything that might not be a maze. But this text is known
/// to be a student's attempt at a maze, and a bad attempt needs feedback most. So this separates
/// the last drawing from the text around it, and also tries loose layouts.
FoundDrawings findLastDrawing(std::string_view text);

} // namespace clew
