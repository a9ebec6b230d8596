#pragma once

#include "maze/Maze.h"
#include "trace/Lanes.h"

#include <algorithm>
#include <limits>

namespace clew {

/// The moves from a cell to the nearest goal if there were no walls: the h of A*. It is never more
/// than the real number, and at most one more than a neighbour's.
class Estimate {
public:
    /// An estimate checks every target. So any further goals share one box that contains them all.
    static constexpr std::size_t mostTargets = 16;

    explicit Estimate(const Maze& maze)
        : m_moves(maze.isSquare() ? nullptr : maze.layout().kind().moves)
    {
        for (const Cell goal : maze.goals()) {
            if (m_targets.size() < mostTargets) {
                m_targets.push_back({goal, goal});
            } else if (m_moves != nullptr) {
                m_targets.back().radius =
                    std::max(m_targets.back().radius, m_moves(m_targets.back().first, goal));
            } else {
                Box& box = m_targets.back();
                box.first.col = std::min(box.first.col, goal.col);
                box.last = {goal.row, std::max(box.last.col, goal.col)};
            }
        }
    }

    Key operator()(Cell cell) const { return m_moves == nullptr ? onSquares(cell) : onMesh(cell); }

    Key onMesh(Cell cell) const
    {
        int nearest = std::numeric_limits<int>::max();
        for (const Box& box : m_targets) {
            nearest = std::min(nearest, std::max(m_moves(cell, box.first) - box.radius, 0));
        }
        return static_cast<Key>(nearest);
    }

    Key onSquares(Cell cell) const
    {
        if (m_targets.size() == 1) [[likely]] {
            const Cell goal = m_targets[0].first;
            return static_cast<Key>(std::abs(goal.row - cell.row) + std::abs(goal.col - cell.col));
        }
        int nearest = 2 * maxSide;
        for (const Box& box : m_targets) {
            const int rows = std::max({box.first.row - cell.row, cell.row - box.last.row, 0});
            const int cols = std::max({box.first.col - cell.col, cell.col - box.last.col, 0});
            nearest = std::min(nearest, rows + cols);
        }
        return static_cast<Key>(nearest);
    }

private:
    struct Box {
        Cell first;
        Cell last;
        int radius = 0; ///< On other grids, the box is all cells within this many moves of `first`.
    };

    int (*m_moves)(Cell, Cell); ///< Null for squares.
    std::vector<Box> m_targets;
};

} // namespace clew
