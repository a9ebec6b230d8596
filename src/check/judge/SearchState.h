#pragma once

#include "check/judge/MazeCells.h"
#include "check/judge/Task.h"
#include "maze/Ring.h"

namespace clew {

/// The state of a search after its steps so far: the cells that are now in its stack or queue, and
/// the cells that were ever pushed. It is the same for every style.
class SearchState {
public:
    explicit SearchState(const Task& task) : m_task(task), m_pushed(task.maze) {}

    const Task& task() const { return m_task; }
    const Terms& terms() const { return termsOf(m_task.kind); }
    bool isStack() const { return m_task.kind == SearchKind::DepthFirst; }

    /// Oldest first.
    const Ring<Cell>& waiting() const { return m_waiting; }
    bool isWaiting(Cell cell) const;
    /// The top of the stack or the front of the queue, which must not be empty.
    Cell next() const { return isStack() ? m_waiting.back() : m_waiting.front(); }

    bool wasPushed(Cell cell) const { return m_pushed[cell]; }
    std::optional<Cell> unpushedNeighbour(Cell cell) const;
    bool touchesGoal(Cell cell) const { return areJoined(m_task.maze, cell, m_task.goal); }

    std::int64_t steps() const
    {
        return 2 * m_pushes - static_cast<std::int64_t>(m_waiting.size());
    }
    std::int64_t pushes() const { return m_pushes; }
    std::int64_t cellsPushed() const { return m_cellsPushed; }

    /// The cell of a pop must be next().
    void record(SolverStep step);

private:
    const Task& m_task;
    Ring<Cell> m_waiting;
    CellMap<bool> m_pushed;
    std::int64_t m_pushes = 0;
    std::int64_t m_cellsPushed = 0;
};

} // namespace clew
