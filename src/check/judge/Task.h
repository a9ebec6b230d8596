#pragma once

#include "maze/Maze.h"

namespace clew {

/// Which search a student's solver is meant to be.
enum class SearchKind { DepthFirst, BreadthFirst };

/// "dfs" or "bfs".
std::string_view nameOf(SearchKind kind);
std::optional<SearchKind> searchKindNamed(std::string_view name);

/// The words for a stack or a queue and its operations.
struct Terms {
    std::string_view container; ///< "stack"
    std::string_view push;      ///< "push"
    std::string_view pop;       ///< "pop"
    std::string_view pushed;    ///< "pushed"
    std::string_view popped;    ///< "popped"
};

const Terms& termsOf(SearchKind kind);

enum class Action : std::uint8_t { Push, Pop };

/// One push or pop.
struct SolverStep {
    Action action = Action::Push;
    Cell cell;

    bool operator==(const SolverStep&) const = default;
};

/// A solver's task: to find a route through a maze to one goal. The maze must outlive the task.
struct Task {
    /// Chooses the nearest goal. Throws Error if the maze has no endpoints.
    Task(const Maze& taskMaze, SearchKind taskKind);

    const Maze& maze;
    SearchKind kind;
    Cell goal;
    bool hasRoute = false;
    std::int64_t reachableCells = 0;
    /// Whether Clew records the steps from inside the program, as for a lab, and does not read
    /// printed steps. Searching past the goal is then a fault, and not only a note.
    bool isWatched = false;

    /// Returns advice on how to print steps, or "" if the program is watched.
    std::string ifPrinted(const std::string& advice) const { return isWatched ? "" : advice; }
};

} // namespace clew
