#include "algorithms/Compare.h"

#include "maze/Words.h"

#include <limits>

namespace clew {

std::vector<ComparedSolver> compareSolvers(const Maze& maze, const Order& order,
                                           const Progress& progress)
{
    std::vector<ComparedSolver> rows;
    const auto count = static_cast<double>(solvers().size());
    auto cheapest = std::numeric_limits<std::int64_t>::max();
    for (const Solver& solver : solvers()) {
        const auto done = static_cast<double>(rows.size());
        progress(done / count);
        rows.push_back({&solver, solve(maze, solver, order,
                                       partOf(progress, done / count, (done + 1) / count))});
        if (rows.back().solution.solved()) {
            cheapest = std::min(cheapest, rows.back().solution.cost);
        }
    }
    // Dijkstra's is among them, so the cheapest found is the cheapest there is.
    for (ComparedSolver& row : rows) {
        row.best = row.solution.solved() && row.solution.cost == cheapest;
    }
    return rows;
}

std::array<std::string, comparisonHeadings.size()> comparisonRow(const ComparedSolver& compared)
{
    const Solution& solution = compared.solution;
    std::string verdict = compared.best ? "yes" : "no";
    if (!solution.solved()) {
        verdict = solution.outcome == Outcome::GaveUp ? "gave up" : "no route";
    }
    return {compared.solver->name,
            solution.solved() ? grouped(solution.moves()) : "-",
            solution.solved() ? grouped(solution.cost) : "-",
            grouped(solution.visited),
            grouped(solution.peakFrontier),
            verdict};
}

} // namespace clew
