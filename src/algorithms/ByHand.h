#pragma once

#include "algorithms/Catalogue.h"

namespace clew {

/// Throws Error, naming those that can, unless the solver's steps can be taken by hand. `done` is
/// what was asked for: "traced".
void requireByHand(const Solver& solver, std::string_view done);

/// "north, south, east and then west"
std::string inWords(const Order& order);

} // namespace clew
