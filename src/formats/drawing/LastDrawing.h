#pragma once

#include "formats/drawing/Drawings.h"

namespace clew {

/// The last drawing that a program for the terminal lab printed, or why it cannot be read.
///
/// The reader of maze files must refuse whatever might not be a maze. Here the text is known to be
/// an attempt at one, and the worse the attempt, the more its author needs to be told what is
/// wrong. So this cuts the last drawing loose from its neighbours, and gives the parser loose
/// layouts too.
FoundDrawings findLastDrawing(std::string_view text);

} // namespace clew
