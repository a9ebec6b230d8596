#pragma once

#include "algorithms/Catalogue.h"
#include "cli/arguments/Command.h"
#include "formats/Read.h"

namespace clew::cli {

/// The MAZE of a command line: a file, or the parts of a recipe that were given.
struct MazeRequest {
    std::optional<std::string> path;
    std::optional<int> rows;
    std::optional<int> cols;
    std::optional<std::string> generator;
    std::optional<Seed> seed;
    std::optional<double> braid;
    std::optional<double> mud;
    ReadOptions reading; ///< Its endpoints apply to a recipe too.

    /// The options that fill this in. It must stay where it is while they are in use.
    std::vector<Option> options();
    /// Just those that make sense with a file that must be given.
    std::vector<Option> fileOptions();

    /// `base` with the parts that were given. Throws Error if its size or endpoints are impossible.
    Recipe recipeOver(Recipe base) const;
    /// Throws Error if a file is mixed with a recipe.
    void checkCombination() const;
};

/// The recipe's maze, with the endpoints that `wanted` names, if any.
MazeFile generatedFile(const Recipe& recipe, const ReadOptions& wanted, const Progress& progress);

enum class EndpointNeed { Required, Optional };

/// Reads or generates the maze, telling the user a seed that was drawn and the reader's notes.
/// A generated one has no format.
MazeFile loadMaze(const MazeRequest& request, EndpointNeed endpoints);

/// The SEARCH of a command line.
struct SearchRequest {
    const Solver* solver = nullptr; ///< Null if none was named.
    std::optional<Order> order;

    std::vector<Option> options();
    Option orderOption();

    const Solver& solverOrDefault() const { return solver != nullptr ? *solver : solvers()[0]; }
    Order orderOrDefault() const { return order.value_or(compass); }
};

} // namespace clew::cli
