#pragma once

#include "maze/Layout.h"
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
    std::string grid = "square"; ///< The name of a GridKind.

    /// These throw Error for a grid, a size or a shape that can give no maze.
    Layout layout() const;
    /// The cells that are carved.
    Mask mask() const;

    /// On another grid, with as many columns as keep the picture's proportions.
    Recipe movedTo(const GridKind& kind) const;
    /// With the grid and the size of a maze. Columns that the grid ignores stay as they are.
    Recipe fittedTo(const Layout& other) const;

    bool operator==(const Recipe&) const = default;
};

} // namespace clew
