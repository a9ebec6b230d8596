#include "cli/output/Json.h"

#include "cli/output/Terminal.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

std::string cellJson(Cell cell)
{
    return fmt::format("[{}, {}]", cell.row, cell.col);
}

void printRoute(std::span<const Direction> route)
{
    std::string letters;
    while (!route.empty()) {
        letters.resize(std::min<std::size_t>(route.size(), 1 << 16));
        std::ranges::transform(route.first(letters.size()), letters.begin(), letterOf);
        print(letters);
        route = route.subspan(letters.size());
    }
}

} // namespace

std::string mazeJson(const MazeFile& file)
{
    const Maze& maze = file.maze;
    std::string goals;
    for (const Cell goal : maze.goals()) {
        goals += (goals.empty() ? "" : ", ") + cellJson(goal);
    }
    std::string json =
        fmt::format(R"("rows": {}, "cols": {}, "start": {}, "goals": [{}])", maze.rows(),
                    maze.cols(), maze.hasStart() ? cellJson(maze.start()) : "null", goals);
    if (file.format == nullptr && file.recipe) {
        json += fmt::format(R"(, "generator": "{}", "seed": "{}")", file.recipe->generator,
                            file.recipe->seed);
    }
    return json;
}

void printSolutionJson(const MazeFile& file, const Solver& solver, const Solution& solution,
                       std::string_view more)
{
    const auto ifSolved = [&](std::int64_t number) {
        return solution.solved() ? std::to_string(number) : "null";
    };
    print(fmt::format(
        R"({{{}, "solver": "{}", "solved": {}{}, "moves": {}, "cost": {}, "visited": {}{}, "route": )",
        mazeJson(file), solver.name, solution.solved(),
        solution.outcome == Outcome::GaveUp ? R"(, "gave_up": true)" : "",
        ifSolved(solution.moves()), ifSolved(solution.cost), solution.visited, more));
    print(solution.solved() ? "\"" : "null");
    printRoute(solution.route);
    print(solution.solved() ? "\"}" : "}");
}

} // namespace clew::cli
