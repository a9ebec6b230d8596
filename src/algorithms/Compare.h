#pragma once

#include "algorithms/Solve.h"

namespace clew {

struct ComparedSolver {
    const Solver* solver = nullptr;
    Solution solution;
    bool best = false; ///< No route costs less than the one that it found.
};

std::vector<ComparedSolver> compareSolvers(const Maze& maze, const Order& order = compass,
                                           const Progress& progress = ignoreProgress);

/// The comparison in words, as the terminal and the window both show it.
inline constexpr std::array<std::string_view, 6> comparisonHeadings = {
    "Solver", "Moves", "Cost", "Visited", "Peak frontier", "Best route"};
std::array<std::string, comparisonHeadings.size()> comparisonRow(const ComparedSolver& compared);

} // namespace clew
