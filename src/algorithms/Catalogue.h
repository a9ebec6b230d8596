#pragma once

#include "algorithms/engine/Run.h"

namespace clew {

class MeshCarving;
class MeshSearch;
class SquareCarving;
class SquareSearch;

struct Generator {
    std::string name;
    Run (*run)(SquareCarving&) = nullptr;
    /// For the other grids. Null for a generator that needs rows and columns.
    Run (*runOnMesh)(MeshCarving&) = nullptr;
    Fill fill = Fill::Walled; ///< The maze that it starts from.
    Narration narration;

    /// Whether it carves any graph: every grid, and inside any shape.
    bool carvesAnyGraph() const { return runOnMesh != nullptr; }
};

struct Solver {
    std::string name;
    Run (*run)(SquareSearch&) = nullptr;
    Run (*runOnMesh)(MeshSearch&) = nullptr; ///< For the other grids.
    /// Whether a student can be asked to trace it by hand.
    bool byHand = false;
    Narration narration;
};

/// Every algorithm, the default first. Menus, --help, `clew list` and the tests all read these.
std::span<const Generator> generators();
std::span<const Solver> solvers();

/// These throw Error, with a suggestion, for an unknown name.
const Generator& generatorNamed(std::string_view name);
const Solver& solverNamed(std::string_view name);

} // namespace clew
