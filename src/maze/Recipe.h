#pragma once

#include "maze/Cell.h"
#include "maze/Random.h"
#include "maze/Shape.h"

#include <string>

namespace clew {

/// Everything that decides a generated maze. The same recipe gives the same maze everywhere.
struct Recipe {
    Size size{20, 20};
    std::string generator = "backtracker";
    Seed seed = 0;
    double braid = 0; ///< The share of dead ends that are opened into loops.
    double mud = 0;   ///< The share of cells that cost mudCost to enter.
    Shape shape;

    bool operator==(const Recipe&) const = default;
};

} // namespace clew
