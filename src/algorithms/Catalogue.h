#pragma once

#include "algorithms/engine/Run.h"

namespace clew {

class Carving;
class Search;

struct Generator {
    std::string name;
    Run (*run)(Carving&) = nullptr;
    Fill fill = Fill::Walled;   ///< What it begins with.
    bool followsShapes = false; ///< Whether it can carve inside any mask.
    Narration narration;
};

struct Solver {
    std::string name;
    Run (*run)(Search&) = nullptr;
    bool byHand = false; ///< Whether a student can be set to trace it.
    Narration narration;
};

/// Every algorithm, the default first. Menus, --help, `clew list` and the tests all read these.
std::span<const Generator> generators();
std::span<const Solver> solvers();

/// These throw Error, with a suggestion, for an unknown name.
const Generator& generatorNamed(std::string_view name);
const Solver& solverNamed(std::string_view name);

} // namespace clew
