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

/// A row for each push or pop of a stack, or for each entry that leaves a queue. The solver must be
/// one that can be done by hand.
Tracing tracingOf(const Maze& maze, const Solver& solver, const Order& order);

} // namespace clew
