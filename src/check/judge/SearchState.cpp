#include "check/judge/SearchState.h"

namespace clew {

bool SearchState::isWaiting(Cell cell) const
{
    for (std::size_t place = 0; place < m_waiting.size(); ++place) {
        if (m_waiting[place] == cell) {
            return true;
        }
    }
    return false;
}

std::optional<Cell> SearchState::unpushedNeighbour(Cell cell) const
{
    for (const Direction side : m_task.maze.passages(cell)) {
        if (!wasPushed(neighbour(cell, side))) {
            return neighbour(cell, side);
        }
    }
    return std::nullopt;
}

void SearchState::record(SolverStep step)
{
    if (step.action == Action::Push) {
        m_waiting.pushBack(step.cell);
        ++m_pushes;
        m_cellsPushed += wasPushed(step.cell) ? 0 : 1;
        m_pushed[step.cell] = true;
    } else if (isStack()) {
        m_waiting.popBack();
    } else {
        m_waiting.popFront();
    }
}

} // namespace clew
