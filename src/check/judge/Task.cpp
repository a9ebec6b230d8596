#include "check/judge/Task.h"

#include "maze/Error.h"
#include "maze/Statistics.h"

#include <algorithm>

namespace clew {

std::string_view nameOf(SearchKind kind)
{
    return kind == SearchKind::DepthFirst ? "dfs" : "bfs";
}

std::optional<SearchKind> searchKindNamed(std::string_view name)
{
    const SearchKind kind = name == "dfs" ? SearchKind::DepthFirst : SearchKind::BreadthFirst;
    return name == nameOf(kind) ? std::optional(kind) : std::nullopt;
}

const Terms& termsOf(SearchKind kind)
{
    static constexpr Terms stack = {"stack", "push", "pop", "pushed", "popped"};
    static constexpr Terms queue = {"queue", "enqueue", "dequeue", "enqueued", "dequeued"};
    return kind == SearchKind::DepthFirst ? stack : queue;
}

Task::Task(const Maze& taskMaze, SearchKind taskKind) : maze(taskMaze), kind(taskKind)
{
    requireSquare(maze, "checks of your own solver");
    if (!maze.hasEndpoints()) {
        throw Error("the maze needs a start and a goal before a solver can run on it");
    }
    const CellNumbers distances = distancesFrom(maze, maze.start());
    const auto distance = [&](Cell cell) { return distances[slot(maze.grid().indexOf(cell))]; };
    goal = std::ranges::min(maze.goals(), {}, distance);
    hasRoute = distance(goal) != noNumber;
    reachableCells = std::ranges::count_if(distances, [](auto moves) { return moves != noNumber; });
}

} // namespace clew
