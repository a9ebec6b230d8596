#pragma once

#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "support/Drawn.h"

namespace clew {

RunPlan planOf(std::string_view solver, const Maze& maze, const Order& order = compass);
Solution solved(std::string_view solver, const Maze& maze, const Order& order = compass);

/// Every change to the run's stack or queue: "push 0 0", "pop 0 0".
std::vector<std::string> traceOf(const RunPlan& plan);
/// The sentence of every step.
std::vector<std::string> sentencesOf(const RunPlan& plan);
/// The scene's marks, a string a row: * path, x dead end, o queued, v visited, . untouched.
std::vector<std::string> marksOf(const Scene& scene);

/// "EESS"
std::string lettersOf(const Solution& solution);

/// Anything that a file or the editor can make: loops, sealed rooms, solid cells, costs from 1 to
/// 9, and from one to a crowd of goals, which may include the start.
Maze wildMaze(Seed seed);
/// The same, on each of the other grids in turn.
Maze wildMesh(Seed seed);

/// Rows of '.' for a cell and 'X' for none.
Mask maskOf(const std::vector<std::string>& rows);

/// One piece of any outline, with holes, necks and arms that reach upward.
Mask wildMask(Seed seed);

template <typename Algorithm>
std::vector<std::string> namesIn(std::span<const Algorithm> table)
{
    std::vector<std::string> names;
    for (const Algorithm& algorithm : table) {
        names.push_back(algorithm.name);
    }
    return names;
}

/// Names a parameterised test after its algorithm.
inline constexpr auto afterAlgorithm = [](const auto& info) {
    std::string name = info.param;
    std::ranges::replace(name, '-', '_');
    return name;
};

} // namespace clew
