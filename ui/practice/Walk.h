#pragma once

#include "trace/RunPlan.h"

namespace clew::ui {

/// A person's walk through a maze, on any grid. Their trail is a stack: a move onto it pops all
/// that lies beyond that cell, and any other move pushes.
class Walk {
public:
    /// The maze has its endpoints.
    explicit Walk(std::shared_ptr<const Maze> maze) : m_maze(std::move(maze)) {}

    const Maze& maze() const { return *m_maze; }
    Cell here() const { return m_trail.back(); }
    std::int64_t moves() const { return std::ssize(m_cells) - 1; }
    bool isAtExit() const { return m_maze->isGoal(here()); }

    /// The open sides that lead most nearly along `heading`. There are two if neither is nearer.
    std::vector<Side> sidesToward(Point heading) const;

    // These return false, and do nothing, if there is no such move or the exit has been reached.
    bool go(Side side);
    bool goBack();
    /// Only to a cell a few moves away, each of which comes nearer, so that it solves nothing.
    bool goTo(Cell target);

    /// The walk so far, as a run. Its first step pushes the start, and its last only ends it.
    RunPlan plan() const;
    /// The step of that run which shows the walk as it stands.
    Step step() const { return moves() + (isAtExit() ? 2 : 1); }
    /// At the exit: how the walk compares with the shortest route.
    std::string verdict() const;

private:
    std::shared_ptr<const Maze> m_maze;
    std::vector<Cell> m_cells{m_maze->start()}; ///< Every cell that was entered, in turn.
    std::vector<Cell> m_trail{m_maze->start()};
};

} // namespace clew::ui
