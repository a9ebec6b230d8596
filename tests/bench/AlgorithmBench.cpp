#include "algorithms/Generate.h"
#include "algorithms/Solve.h"
#include "bench/Workloads.h"

namespace clew::bench {
namespace {

void timeGenerator(benchmark::State& state, const Generator& generator, int side,
                   const Shape& shape = {})
{
    while (state.KeepRunning()) {
        const Maze maze = generate({{side, side}, generator.name, 1, 0, 0, shape});
        state.counters["cells"] = static_cast<double>(maze.floorCells());
    }
}

void timeSolver(benchmark::State& state, const Solver& solver, const Maze& maze)
{
    Solution solution;
    while (state.KeepRunning()) {
        solution = solve(maze, solver);
    }
    state.counters["moves"] = static_cast<double>(solution.moves());
    state.counters["cost"] = static_cast<double>(solution.cost);
    state.counters["visited"] = static_cast<double>(solution.visited);
}

/// Carving and solving, over a few seeds, since a search may meet the exit early or late.
void timeGrid(benchmark::State& state, const std::string& grid, int side)
{
    std::int64_t cells = 0;
    while (state.KeepRunning()) {
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Maze maze = generate({.size = {side, side}, .seed = seed, .grid = grid});
            benchmark::DoNotOptimize(solve(maze, solverNamed("bfs")));
            cells += maze.floorCells();
        }
    }
    state.counters["cells"] = static_cast<double>(cells);
}

} // namespace

void addAlgorithms()
{
    for (const Generator& generator : generators()) {
        add("clew/" + generator.name, {1000, 3200, 4000},
            [&](benchmark::State& state, int side) { timeGenerator(state, generator, side); });
    }
    for (const char* shape : {"ring", "star"}) {
        add(std::string("shaped/") + shape, {4000}, [shape](benchmark::State& state, int side) {
            timeGenerator(state, generatorNamed("backtracker"), side, Shape::named(shape));
        });
    }
    for (const std::string& grid : gridNames()) {
        add("grid/" + grid, {1000},
            [grid](benchmark::State& state, int side) { timeGrid(state, grid, side); });
    }
    for (const Solver& solver : solvers()) {
        for (const Terrain terrain : terrains) {
            add("clew/" + solver.name + '/' + nameOf(terrain), {1000, 3200, 4000},
                [&solver, terrain](benchmark::State& state, int side) {
                    timeSolver(state, solver, mazeOf(terrain, side));
                });
        }
    }
}

} // namespace clew::bench
