#pragma once

#include "algorithms/Catalogue.h"
#include "algorithms/engine/Solution.h"
#include "algorithms/engine/TieChoices.h"

namespace clew {

/// Solves at full speed. Throws Error if the maze lacks an endpoint.
Solution solve(const Maze& maze, const Solver& solver, const Order& order = compass,
               const Progress& progress = ignoreProgress);

/// Like solve(), but passes every event to `watch`.
Solution solveWatching(const Maze& maze, const Solver& solver, const Order& order,
                       const std::function<void(const ChunkPtr&)>& watch,
                       const Progress& progress = ignoreProgress);

/// The same search, step by step.
RunPlan solvingPlan(const std::shared_ptr<const Maze>& maze, const Solver& solver,
                    const Order& order = compass, const TieChoices& ties = {});

/// "Solved in 74 moves; visited 163 of 400 cells"
Summary summaryOf(const Solution& solution, const Maze& maze);

} // namespace clew
