#pragma once

#include "algorithms/Solve.h"
#include "formats/Read.h"

#include <nlohmann/json.hpp>

namespace clew::cli {

/// Keeps its keys in the documented order.
using Json = nlohmann::ordered_json;

/// The keys that describe any maze, from "rows" to "goals", and its recipe if it was generated.
Json mazeJson(const MazeFile& file);

/// Prints one object, without a line break. `more` has further keys.
void printSolutionJson(const MazeFile& file, const Solver& solver, const Solution& solution,
                       const Json& more = Json::object());

} // namespace clew::cli
