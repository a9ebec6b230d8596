#include "check/judge/Ledger.h"

namespace clew {

bool areJoined(const Maze& maze, Cell from, Cell to)
{
    const auto side = sideBetween(from, to);
    return side && maze.passages(from).has(*side);
}

const Terms& termsOf(SearchKind kind)
{
    static constexpr Terms stack = {"stack", "push", "pop", "pushed", "popped"};
    static constexpr Terms queue = {"queue", "enqueue", "dequeue", "enqueued", "dequeued"};
    return kind == SearchKind::DepthFirst ? stack : queue;
}

bool Ledger::isWaiting(Cell cell) const
{
    for (std::size_t place = 0; place < m_waiting.size(); ++place) {
        if (m_waiting[place] == cell) {
            return true;
        }
    }
    return false;
}

std::optional<Cell> Ledger::unpushedNeighbour(Cell cell) const
{
    for (const Direction side : m_task.maze.passages(cell)) {
        if (!wasPushed(neighbour(cell, side))) {
            return neighbour(cell, side);
        }
    }
    return std::nullopt;
}

void Ledger::record(SolverStep step)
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
