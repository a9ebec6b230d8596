#pragma once

#include "algorithms/Catalogue.h"

namespace clew {

/// The filled table of a tracing exercise.
struct Tracing {
    using Row = std::array<std::string, 4>;

    std::string rules;
    Row headings;
    std::vector<Row> rows;
};

/// Whether the solver keeps a plain stack or queue.
bool canBeTraced(const Solver& solver);

/// A row for each push or pop of a stack, or for each cell that leaves a queue.
Tracing tracingOf(const Maze& maze, const Solver& solver, const Order& order);

} // namespace clew
