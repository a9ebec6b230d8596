#pragma once

#include "algorithms/Catalogue.h"

namespace clew {

/// Throws Error unless the solver's steps can be taken by hand. The message lists the solvers that
/// can. `done` names the activity, such as "traced".
void requireByHand(const Solver& solver, std::string_view done);

/// "north, south, east and then west"
std::string inWords(const Order& order);

} // namespace clew
