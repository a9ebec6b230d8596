#pragma once

#include "maze/Maze.h"

namespace clew {

/// Which search a student's solver is meant to be.
enum class SearchKind { DepthFirst, BreadthFirst };

/// "dfs" or "bfs".
std::string_view nameOf(SearchKind kind);
std::optional<SearchKind> searchKindNamed(std::string_view name);

enum class Action : std::uint8_t { Push, Pop };

/// One push or pop.
struct SolverStep {
    Action action = Action::Push;
    Cell cell;

    bool operator==(const SolverStep&) const = default;
};

/// What a solver is asked: the way through a maze to one goal. The maze must outlive it.
struct Task {
    /// Chooses the nearest goal. Throws Error if the maze has no endpoints.
    Task(const Maze& taskMaze, SearchKind taskKind);

    const Maze& maze;
    SearchKind kind;
    Cell goal;
    bool hasRoute = false;
    std::int64_t reachableCells = 0;
    /// Whether the program is watched from inside, as a lab is, and does not print its steps. To go
    /// on past the goal is then a fault, and not just worth a note.
    bool isWatched = false;

    /// A sentence on how to print steps, or nothing for a program that is watched.
    std::string ifPrinted(const std::string& advice) const { return isWatched ? "" : advice; }
};

} // namespace clew
