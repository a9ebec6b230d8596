#include "check/judge/Interpretation.h"

#include <algorithm>
#include <deque>
#include <functional>

namespace clew {
namespace {

std::vector<PlacedStep> stepsOf(const Frontier& frontier, const Recording& seen, const Task& task)
{
    const bool isQueue = task.kind == SearchKind::BreadthFirst;
    std::vector<PlacedStep> steps;
    std::deque<Cell> waiting;
    for (const Recording::Event& event : seen.events) {
        if (!frontier.holds(event)) {
            continue;
        }
        const auto cell = frontier.numbering->cellOf(event);
        if (event.kind == Recording::Event::Kind::Put && cell) {
            steps.push_back({{Action::Push, *cell}, event.statement, event.number});
            waiting.push_back(*cell);
        } else if (event.kind == Recording::Event::Kind::Take && !waiting.empty()) {
            const Cell next = isQueue ? waiting.front() : waiting.back();
            steps.push_back({{Action::Pop, cell.value_or(next)}, event.statement, event.number});
            isQueue ? waiting.pop_front() : waiting.pop_back();
        }
    }
    return steps;
}

/// A recursive search often tests a cell inside the call. This removes each call that is not a
/// legal move and that returns without doing anything.
std::vector<PlacedStep> withoutTests(const std::vector<PlacedStep>& calls, const Recording& seen,
                                     const Task& task)
{
    std::vector<PlacedStep> steps;
    CellMap<bool> entered(task.maze);
    std::vector<Cell> path;
    const auto eventOf = [&](const PlacedStep& call) {
        return std::ranges::lower_bound(seen.events, call.event, {}, &Recording::Event::number);
    };
    for (std::size_t at = 0; at < calls.size(); ++at) {
        const auto [action, cell] = calls[at].step;
        const bool inside = task.maze.contains(cell);
        if (action == Action::Push && !path.empty() && at + 1 < calls.size() &&
            calls[at + 1].step.action == Action::Pop &&
            std::none_of(eventOf(calls[at]), eventOf(calls[at + 1]),
                         std::mem_fn(&Recording::Event::marksCell)) &&
            (!inside || entered[cell] || entered[task.goal] || !task.maze.contains(path.back()) ||
             !areJoined(task.maze, path.back(), cell))) {
            ++at;
            continue;
        }
        steps.push_back(calls[at]);
        if (action == Action::Push) {
            path.push_back(cell);
            if (inside) {
                entered[cell] = true;
            }
        } else if (!path.empty()) {
            path.pop_back();
        }
    }
    return steps;
}

class Trail {
public:
    explicit Trail(const Task& task)
        : m_task(task), m_touched(task.maze), m_isWaiting(task.maze), m_lastTouch(task.maze)
    {
    }

    /// `isPut` says that the cell went into the frontier, and was not just painted or marked.
    void touch(Cell cell, Statement statement, int event, bool isPut = false)
    {
        const Maze& maze = m_task.maze;
        if (!maze.contains(cell)) {
            return;
        }
        if (m_steps.empty()) {
            push(maze.start(), statement, event);
        }
        if (m_touched[cell]) {
            m_lastTouch[cell] = statement;
            return;
        }
        const auto sides = maze.passages(cell);
        const bool continues = std::ranges::any_of(compass, [&](Direction side) {
            return sides.has(side) && m_isWaiting[neighbour(cell, side)];
        });
        // The exit is painted before the search begins.
        if (cell == m_task.goal && !continues && !isPut) {
            return;
        }
        if (isQueue()) {
            dequeueUpTo(cell, continues, statement, event);
        } else {
            while (continues && !areJoined(maze, m_waiting.back(), cell)) {
                const Statement own = m_lastTouch[m_waiting.back()];
                pop(own.line > 0 ? own : statement, event);
            }
        }
        push(cell, statement, event);
    }

    /// The lab popped this cell, so it has also finished with the cells above it.
    void returnTo(Cell cell, Statement statement, int event)
    {
        while (m_task.maze.contains(cell) && m_isWaiting[cell] && m_waiting.back() != cell) {
            pop(statement, event);
        }
        touch(cell, statement, event);
    }

    const std::vector<PlacedStep>& steps() const { return m_steps; }

private:
    bool isQueue() const { return m_task.kind == SearchKind::BreadthFirst; }

    void push(Cell cell, Statement statement, int event)
    {
        m_steps.push_back({{Action::Push, cell}, statement, event});
        m_waiting.push_back(cell);
        m_touched[cell] = true;
        m_isWaiting[cell] = true;
    }

    void pop(Statement statement, int event)
    {
        m_steps.push_back({{Action::Pop, m_waiting.back()}, statement, event});
        m_isWaiting[m_waiting.back()] = false;
        m_waiting.pop_back();
    }

    /// The cell being explored still counts as waiting, until the next is dequeued.
    void dequeueUpTo(Cell cell, bool continues, Statement statement, int event)
    {
        while (!m_explored || (continues && !areJoined(m_task.maze, *m_explored, cell))) {
            if (m_explored) {
                m_isWaiting[*m_explored] = false;
            }
            m_explored = m_waiting.front();
            m_waiting.pop_front();
            m_steps.push_back({{Action::Pop, *m_explored}, statement, event});
        }
    }

    const Task& m_task;
    std::vector<PlacedStep> m_steps;
    std::deque<Cell> m_waiting;
    std::optional<Cell> m_explored;
    CellMap<bool> m_touched;
    CellMap<bool> m_isWaiting;
    CellMap<Statement> m_lastTouch;
};

/// The steps, found from the cells that are painted, marked, or seen in the frontier.
std::vector<PlacedStep> trailOf(const Recording& seen, const std::optional<Frontier>& frontier,
                                const Task& task)
{
    constexpr std::uint32_t red = 0xFF0000;
    const bool isReadable = frontier && frontier->numbering;
    const bool isStack = task.kind == SearchKind::DepthFirst;
    Trail trail(task);
    for (const Recording::Event& event : seen.events) {
        const auto cell = isReadable && frontier->holds(event) ? frontier->numbering->cellOf(event)
                                                               : std::nullopt;
        if (event.marksCell() && (event.cell != task.goal || event.rgb != red)) {
            trail.touch(event.cell, event.statement, event.number);
        } else if (cell && event.kind == Recording::Event::Kind::Put) {
            trail.touch(*cell, event.statement, event.number, /*isPut=*/true);
        } else if (cell && isStack) {
            trail.returnTo(*cell, event.statement, event.number);
        }
    }
    // A search need not mark the goal, so its last move may leave no trail.
    if (trail.steps().size() > 1 && seen.end == Recording::End::Returned) {
        trail.touch(task.goal, seen.last, seen.events.back().number);
    }
    return trail.steps();
}

} // namespace

Interpretation interpret(const Recording& seen, const std::optional<Frontier>& frontier,
                         const Task& task)
{
    if (frontier && frontier->numbering) {
        const Recording::Container& facts = seen.containers[frontier->container];
        if (facts.isCalls && facts.feedsBack) {
            return {Interpretation::Basis::Recursion,
                    withoutTests(stepsOf(*frontier, seen, task), seen, task)};
        }
        // A list from which nothing is taken may be read by an index, which Clew does not see.
        const bool isStuck =
            task.kind == SearchKind::DepthFirst && seen.end != Recording::End::Returned;
        if (facts.feedsBack && !facts.isPartlySeen && (frontier->hasTakes || isStuck)) {
            return {Interpretation::Basis::Container, stepsOf(*frontier, seen, task)};
        }
    }
    return {Interpretation::Basis::Trail, trailOf(seen, frontier, task)};
}

} // namespace clew
