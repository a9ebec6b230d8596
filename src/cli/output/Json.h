#pragma once

#include "algorithms/Solve.h"
#include "formats/Read.h"

namespace clew::cli {

// These results are written straight out, in the documented order of their keys, because a route
// can have a hundred million moves. No string in them needs escaping.

/// The keys that describe any maze, from "rows" to "goals", and its recipe if it has one.
std::string mazeJson(const MazeFile& file);

/// Prints one object, without a line break. `more` is further keys, each after a comma.
void printSolutionJson(const MazeFile& file, const Solver& solver, const Solution& solution,
                       std::string_view more = {});

} // namespace clew::cli
