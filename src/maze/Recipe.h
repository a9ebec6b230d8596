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
    double braid = 0; ///< The fraction of dead ends that are opened into loops.
    double mud = 0;   ///< The fraction of cells that cost mudCost to enter.
    Shape shape;
    std::string grid = "square"; ///< The name of a GridKind.

    /// These throw Error for a grid, a size or a shape that can give no maze.
    Layout layout() const;
    /// The cells that are carved.
    Mask mask() const;

    /// This recipe on another grid, with the columns adjusted to keep the picture's proportions.
    Recipe movedTo(const GridKind& kind) const;
    /// This recipe with the grid and size of `other`. Columns are kept if that grid ignores them.
    Recipe fittedTo(const Layout& other) const;

    bool operator==(const Recipe&) const = default;
};

} // namespace clew
