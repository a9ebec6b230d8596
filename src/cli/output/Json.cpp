#include "cli/output/Json.h"

#include "cli/output/Terminal.h"

namespace clew::cli {
namespace {

Json cellJson(Cell cell)
{
    return {cell.row, cell.col};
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

Json mazeJson(const MazeFile& file)
{
    const Maze& maze = file.maze;
    Json json = {{"rows", maze.rows()},
                 {"cols", maze.cols()},
                 {"start", maze.hasStart() ? cellJson(maze.start()) : Json()},
                 {"goals", Json::array()}};
    for (const Cell goal : maze.goals()) {
        json["goals"].push_back(cellJson(goal));
    }
    if (!maze.isSquare()) {
        json["grid"] = maze.layout().kind().name;
    }
    if (file.format == nullptr && file.recipe) {
        json["generator"] = file.recipe->generator;
        json["seed"] = std::to_string(file.recipe->seed);
    }
    return json;
}

void printSolutionJson(const MazeFile& file, const Solver& solver, const Solution& solution,
                       const Json& more)
{
    const auto ifSolved = [&](const Json& value) { return solution.solved() ? value : Json(); };
    Json json = mazeJson(file);
    json["solver"] = solver.name;
    json["solved"] = solution.solved();
    if (solution.outcome == Outcome::GaveUp) {
        json["gave_up"] = true;
    }
    json["moves"] = ifSolved(solution.moves());
    json["cost"] = ifSolved(solution.cost);
    json["visited"] = solution.visited;
    json.update(more);
    json["route"] = ifSolved("");
    json["assumed"] = assumptionsOf(file);

    // A route can have 100 million moves, so it is printed in pieces, inside the empty "route".
    const std::string text = json.dump();
    const std::size_t routePlace = text.rfind('"', text.rfind(R"(,"assumed":)"));
    if (!file.maze.isSquare() && solution.solved()) { // Only squares have letters for moves.
        print(text.substr(0, routePlace - 1));
        char before = '[';
        for (const Cell cell : cellsAlong(file.maze, solution.route)) {
            print(std::exchange(before, ',') + cellJson(cell).dump());
        }
        print(']' + text.substr(routePlace + 1));
        return;
    }
    print(text.substr(0, routePlace));
    printRoute(solution.route);
    print(text.substr(routePlace));
}

} // namespace clew::cli
