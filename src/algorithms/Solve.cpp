#include "algorithms/Solve.h"

#include "algorithms/engine/MeshSearch.h"
#include "algorithms/engine/SquareSearch.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {
namespace {

const Maze& solvable(const Maze& maze)
{
    if (!maze.hasEndpoints()) {
        throw Error(fmt::format("this maze has no {} yet", maze.hasStart() ? "goal" : "start"));
    }
    return maze; // NOLINT(bugprone-return-const-ref-from-parameter): the search keeps it anyway.
}

class Solving : public Activity {
public:
    Solving(const Maze& maze, const Solver& solver, const Order& order, Recorder* recorder)
        : m_recorder(recorder), m_run(begin(solvable(maze), solver, order))
    {
    }

    Status advance(Step steps) override { return m_run.advance(steps, m_recorder); }
    double share() const override { return m_search.share(); }
    Summary summary() const override { return summaryOf(m_search.solution(), m_search.maze()); }

    void chooseTies(const TieChoices& ties) { m_search.chooseTies(ties); }
    Solution takeSolution() { return m_search.takeSolution(); }

private:
    Run begin(const Maze& maze, const Solver& solver, const Order& order)
    {
        return maze.isSquare() ? solver.run(m_square.emplace(maze, order, m_recorder))
                               : solver.runOnMesh(m_mesh.emplace(maze, order, m_recorder));
    }

    Recorder* m_recorder;
    std::optional<SquareSearch> m_square; ///< One of these two is used.
    std::optional<MeshSearch> m_mesh;
    Run m_run;
    Search& m_search = m_square ? static_cast<Search&>(*m_square) : *m_mesh;
};

} // namespace

Solution solve(const Maze& maze, const Solver& solver, const Order& order, const Progress& progress)
{
    Solving solving(maze, solver, order, nullptr);
    finish(solving, progress);
    return solving.takeSolution();
}

Solution solveWatching(const Maze& maze, const Solver& solver, const Order& order,
                       const std::function<void(const ChunkPtr&)>& watch, const Progress& progress)
{
    Recorder recorder(maze.grid(), std::vector<Look>(maze.grid().length()));
    Solving solving(maze, solver, order, &recorder);
    finish(solving, [&](double share) {
        watch(recorder.take());
        progress(share);
    });
    watch(recorder.take());
    return solving.takeSolution();
}

RunPlan solvingPlan(const std::shared_ptr<const Maze>& maze, const Solver& solver,
                    const Order& order, const TieChoices& ties)
{
    solvable(*maze);
    RunPlan plan{.narration = solver.narration,
                 .opening = [maze] { return Scene(maze); },
                 .begin =
                     [maze, &solver, order, ties](Recorder* recorder) {
                         // The activity may outlive the plan, so it also keeps the maze alive.
                         struct Holding : Solving {
                             using Solving::Solving;
                             std::shared_ptr<const Maze> held;
                         };
                         auto solving = std::make_unique<Holding>(*maze, solver, order, recorder);
                         solving->held = maze;
                         solving->chooseTies(ties);
                         return solving;
                     }};
    plan.narration.order = order;
    return plan;
}

Summary summaryOf(const Solution& solution, const Maze& maze)
{
    std::string result = "No route";
    if (solution.outcome == Outcome::GaveUp) {
        result = "Gave up after walking in a circle";
    } else if (solution.solved()) {
        result = "Solved in " + counted(solution.moves(), "move");
        if (maze.hasCosts()) {
            result += " at a cost of " + grouped(solution.cost);
        }
    }
    return {result, fmt::format("visited {} of {}", grouped(solution.visited),
                                counted(maze.floorCells(), "cell"))};
}

} // namespace clew
