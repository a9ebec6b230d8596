#pragma once

#include "algorithms/Catalogue.h"
#include "formats/Read.h"

namespace clew {

/// The MAZE of a command line: a file, or the parts of a recipe that were given.
struct MazeRequest {
    std::optional<std::string> path;
    std::optional<int> rows;
    std::optional<int> cols;
    std::optional<std::string> generator;
    std::optional<Seed> seed;
    std::optional<double> braid;
    std::optional<double> mud;
    std::optional<Shape> shape;
    std::optional<std::string> grid;
    ReadOptions reading; ///< Its endpoints apply to a recipe too.

    /// `base` with the given parts. Throws Error if the result or its endpoints are impossible.
    Recipe recipeOver(Recipe base) const;
};

/// The SEARCH of a command line.
struct SearchRequest {
    const Solver* solver = nullptr; ///< Null if none was named.
    std::optional<Order> order;

    const Solver& solverOrDefault() const { return solver != nullptr ? *solver : solvers()[0]; }
    Order orderOrDefault() const { return order.value_or(compass); }
};

/// The recipe's maze, with the endpoints that `wanted` names, if any. It has no format.
MazeFile generatedFile(const Recipe& recipe, const ReadOptions& wanted, const Progress& progress);

/// The carving of a generated maze, with the endpoints that it has now.
RunPlan carvingPlanOf(const Recipe& recipe, const std::shared_ptr<const Maze>& maze);

} // namespace clew
