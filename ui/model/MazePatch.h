#pragma once

#include "maze/Maze.h"

namespace clew::ui {

/// The difference between two mazes of one size, so that an undo step does not hold a whole maze.
class MazePatch {
public:
    MazePatch(const Maze& from, const Maze& to);

    /// Turns a maze equal to `from` into one equal to `to`.
    void apply(Maze& maze) const;

private:
    struct Change {
        Cell cell;
        Sides open;
        Ground ground = Ground::Floor;
        int cost = plainCost;
    };

    std::vector<Change> m_changes;
    std::optional<Cell> m_start;
    std::vector<Cell> m_goals;
    std::vector<Gap> m_shapeGaps;
};

} // namespace clew::ui
