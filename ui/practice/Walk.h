#pragma once

#include "trace/RunPlan.h"

namespace clew::ui {

/// A person's walk through a maze, on any grid. Their trail is a stack: a move onto the trail pops
/// every cell after that one, and any other move pushes.
class Walk {
public:
    /// The maze must have its endpoints.
    explicit Walk(std::shared_ptr<const Maze> maze) : m_maze(std::move(maze)) {}

    const Maze& maze() const { return *m_maze; }
    Cell here() const { return m_trail.back(); }
    std::int64_t moves() const { return std::ssize(m_cells) - 1; }
    bool isAtExit() const { return m_maze->isGoal(here()); }

    /// The open side whose direction is closest to `heading`, or two that are equally close.
    std::vector<Side> sidesToward(Point heading) const;

    // These return false, and do nothing, if there is no such move or the exit has been reached.
    bool go(Side side);
    bool goBack();
    /// Walks to a nearby cell. Each move must get nearer, so that a click cannot solve the maze.
    bool goTo(Cell target);

    /// The walk so far, as a run. Its first step pushes the start, and its last only ends it.
    RunPlan plan() const;
    /// The step of that run that shows the current position.
    Step step() const { return moves() + (isAtExit() ? 2 : 1); }
    /// At the exit: how the walk compares with the shortest route.
    std::string verdict() const;

private:
    std::shared_ptr<const Maze> m_maze;
    std::vector<Cell> m_cells{m_maze->start()}; ///< Every cell entered, in order.
    std::vector<Cell> m_trail{m_maze->start()};
};

} // namespace clew::ui
