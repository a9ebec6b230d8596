#pragma once

#include "check/judge/Ledger.h"

namespace clew {

// Why a step of a search is wrong, in the same words for a student's program and for a student who
// practises by hand. Each is one or two whole sentences, but for the first capital.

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

/// Where a cell lies in a stack or queue: at the end that leaves last, or further in.
enum class Standing { LastToLeave, Between };

/// Follows youTookBut(), when the cell that was taken is waiting, but `next` should have left.
std::string notItsTurn(SearchKind kind, Cell next, Standing taken);

} // namespace clew
