#pragma once

#include "check/judge/Task.h"

namespace clew {

// Messages that say why a step is wrong. Program checks and practice by hand both use them. Each is
// one or two sentences, and begins with a small letter.

/// "you pushed (1, 2)"
std::string youPushed(const Terms& terms, Cell cell);
/// "you took (1, 2) from the stack, but ", to which a reason is to be added.
std::string youTookBut(const Terms& terms, Cell cell);

/// No passage leads from the cell that is being explored to the one that was pushed.
std::string pushedWithoutPassage(const Terms& terms, Cell from, Cell to);
/// Nothing has been taken out yet, so no cell is being explored.
std::string pushedTooSoon(const Terms& terms, Cell cell);
/// The search has finished with `from` too early.
std::string leftUntried(const Terms& terms, Cell from, Cell missed);

/// Where a cell is in a stack or queue: at the end that leaves last, or in the middle.
enum class PlaceInLine { LastToLeave, Between };

/// The reason after youTookBut(), if the cell is in the container but `next` should leave first.
std::string notItsTurn(SearchKind kind, Cell next, PlaceInLine taken);

} // namespace clew
