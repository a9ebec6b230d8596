#include "check/judge/Retelling.h"

#include "check/judge/Ledger.h"

#include <algorithm>
#include <deque>

namespace clew {
namespace {

constexpr std::uint32_t unpainted = 0xFFFFFF;

Retelling fromContainer(const Observation& seen, const Task& task, std::size_t container,
                        CellNumbering numbering)
{
    const Cell start = task.maze.start();
    const bool isQueue = task.kind == SearchKind::BreadthFirst;
    Retelling told;
    std::deque<Cell> waiting;
    for (std::size_t place = 0; place < seen.deeds.size(); ++place) {
        const Deed& deed = seen.deeds[place];
        if (!deed.usesContainer() || deed.container != container) {
            continue;
        }
        const auto cell = cellMeantBy(deed, numbering, task.maze.size());
        if (deed.kind == Deed::Kind::Put && cell) {
            if (told.steps.empty() &&
                areJoined(task.maze, start, *cell)) { // It began in a variable.
                told.add({Action::Push, start}, deed.statement, place);
                if (isQueue) {
                    told.add({Action::Pop, start}, deed.statement, place);
                }
            }
            told.add({Action::Push, *cell}, deed.statement, place);
            waiting.push_back(*cell);
        } else if (deed.kind == Deed::Kind::Take && !waiting.empty()) {
            told.add({Action::Pop, cell.value_or(isQueue ? waiting.front() : waiting.back())},
                     deed.statement, place);
            isQueue ? waiting.pop_front() : waiting.pop_back();
        }
    }
    return told;
}

/// Recursion often tests a cell only after calling itself on it. A call that could be no move, and
/// that returns without doing anything, is such a test.
Retelling withoutTests(const Retelling& calls, const Observation& seen, const Task& task)
{
    Retelling told{Retelling::Source::Recursion};
    CellMap<bool> entered(task.maze);
    std::vector<Cell> path;
    for (std::size_t at = 0; at < calls.steps.size(); ++at) {
        const auto [action, cell] = calls.steps[at];
        const bool inside = task.maze.contains(cell);
        if (action == Action::Push && !path.empty() && at + 1 < calls.steps.size() &&
            calls.steps[at + 1].action == Action::Pop) {
            const auto during =
                std::span(seen.deeds)
                    .subspan(calls.deeds[at], calls.deeds[at + 1] - calls.deeds[at]);
            const bool acts = std::ranges::any_of(during, [](const Deed& deed) {
                return deed.kind == Deed::Kind::Paint || deed.kind == Deed::Kind::Mark;
            });
            if (!acts &&
                (!inside || entered[cell] || entered[task.goal] ||
                 !task.maze.contains(path.back()) || !areJoined(task.maze, path.back(), cell))) {
                ++at;
                continue;
            }
        }
        told.add(calls.steps[at], calls.statements[at], calls.deeds[at]);
        if (action == Action::Push) {
            path.push_back(cell);
            if (inside) {
                entered[cell] = true;
            }
        } else if (!path.empty()) {
            path.pop_back();
        }
    }
    return told;
}

class TrailTeller {
public:
    explicit TrailTeller(const Task& task)
        : m_task(task), m_touched(task.maze), m_isWaiting(task.maze), m_lastTouch(task.maze)
    {
    }

    void touch(Cell cell, Statement statement, std::size_t place)
    {
        const Maze& maze = m_task.maze;
        if (!maze.contains(cell)) {
            return;
        }
        if (m_told.steps.empty()) {
            push(maze.start(), statement, place);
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
        if (cell == m_task.goal && !continues) {
            return;
        }
        if (isQueue()) {
            dequeueUpTo(cell, continues, statement, place);
        } else {
            while (continues && !areJoined(maze, m_waiting.back(), cell)) {
                const Statement own = m_lastTouch[m_waiting.back()];
                pop(own.line > 0 ? own : statement, place);
            }
        }
        push(cell, statement, place);
    }

    /// The lab took this cell off its stack, so it has left those above it.
    void returnTo(Cell cell, Statement statement, std::size_t place)
    {
        while (m_task.maze.contains(cell) && m_isWaiting[cell] && m_waiting.back() != cell) {
            pop(statement, place);
        }
        touch(cell, statement, place);
    }

    const Retelling& told() const { return m_told; }

private:
    bool isQueue() const { return m_task.kind == SearchKind::BreadthFirst; }

    void push(Cell cell, Statement statement, std::size_t place)
    {
        m_told.add({Action::Push, cell}, statement, place);
        m_waiting.push_back(cell);
        m_touched[cell] = true;
        m_isWaiting[cell] = true;
    }

    void pop(Statement statement, std::size_t place)
    {
        m_told.add({Action::Pop, m_waiting.back()}, statement, place);
        m_isWaiting[m_waiting.back()] = false;
        m_waiting.pop_back();
    }

    /// The cell being explored still counts as waiting, until the next is dequeued.
    void dequeueUpTo(Cell cell, bool continues, Statement statement, std::size_t place)
    {
        while (!m_explored || (continues && !areJoined(m_task.maze, *m_explored, cell))) {
            if (m_explored) {
                m_isWaiting[*m_explored] = false;
            }
            m_explored = m_waiting.front();
            m_waiting.pop_front();
            m_told.add({Action::Pop, *m_explored}, statement, place);
        }
    }

    const Task& m_task;
    Retelling m_told{Retelling::Source::Trail};
    std::deque<Cell> m_waiting;
    std::optional<Cell> m_explored;
    CellMap<bool> m_touched;
    CellMap<bool> m_isWaiting;
    CellMap<Statement> m_lastTouch;
};

/// By the cells that are painted or marked, and those that go through a container, if one is given.
TrailTeller trailOf(const Observation& seen, const Task& task, std::optional<std::size_t> container)
{
    TrailTeller teller(task);
    for (std::size_t place = 0; place < seen.deeds.size(); ++place) {
        const Deed& deed = seen.deeds[place];
        const bool paintsExitRed =
            deed.kind == Deed::Kind::Paint && deed.cell == task.goal && deed.rgb == 0xFF0000;
        if ((deed.kind == Deed::Kind::Paint && deed.rgb != unpainted && !paintsExitRed) ||
            (deed.kind == Deed::Kind::Mark && deed.on)) {
            teller.touch(deed.cell, deed.statement, place);
        } else if (deed.usesContainer() && deed.container == container) {
            if (const auto cell = cellMeantBy(deed, CellNumbering::Plain, task.maze.size())) {
                deed.kind == Deed::Kind::Take ? teller.returnTo(*cell, deed.statement, place)
                                              : teller.touch(*cell, deed.statement, place);
            }
        }
    }
    return teller;
}

/// Whether the busiest container shows plainly that the search never came to the exit.
bool neverHoldsExit(const Observation& seen, const Task& task)
{
    bool isPlain = false;
    for (const Deed& deed : seen.deeds) {
        if (deed.usesContainer() && deed.container == 0 && deed.item >= Deed::Item::Pair) {
            if (deed.cell == task.goal) {
                return false;
            }
            isPlain = true;
        }
    }
    return isPlain;
}

} // namespace

void Retelling::add(SolverStep step, Statement statement, std::size_t deed)
{
    steps.push_back(step);
    statements.push_back(statement);
    deeds.push_back(deed);
}

std::optional<Cell> cellMeantBy(const Deed& deed, CellNumbering numbering, Size size)
{
    using enum CellNumbering;
    const bool swapped = numbering == Swapped || numbering == SwappedFromOne;
    const int first = numbering == FromOne || numbering == SwappedFromOne ? 1 : 0;
    constexpr int beyond = 1 << 24;
    const int one = std::clamp(deed.cell.row, -beyond, beyond);
    const int other = std::clamp(deed.cell.col, -beyond, beyond);
    switch (deed.item) {
    case Deed::Item::Unknown:
        break;
    case Deed::Item::Number:
        return Cell{one / size.cols, one % size.cols};
    case Deed::Item::Pair:
        return swapped ? Cell{other - first, one - first} : Cell{one - first, other - first};
    case Deed::Item::Cell:
        return Cell{one, other};
    }
    return std::nullopt;
}

std::vector<Retelling> retellingsOf(const Observation& seen, const Task& task)
{
    using enum CellNumbering;
    std::vector<Retelling> all;
    for (std::size_t container = 0; container < seen.containers.size(); ++container) {
        const bool holdsPairs = std::ranges::any_of(seen.deeds, [&](const Deed& deed) {
            return deed.usesContainer() && deed.container == container &&
                   deed.item == Deed::Item::Pair;
        });
        for (const CellNumbering numbering : {Plain, Swapped, FromOne, SwappedFromOne}) {
            if (numbering == Plain || holdsPairs) {
                Retelling told = fromContainer(seen, task, container, numbering);
                all.push_back(seen.containers[container].empty() ? withoutTests(told, seen, task)
                                                                 : std::move(told));
            }
        }
    }
    if (task.kind == SearchKind::DepthFirst && !seen.containers.empty() &&
        !seen.containers.front().empty()) {
        all.push_back(trailOf(seen, task, 0).told());
    }
    TrailTeller trail = trailOf(seen, task, std::nullopt);
    all.push_back(trail.told());
    // A search need not mark the exit, so its last move may leave no trail.
    if (trail.told().steps.size() > 1 && !neverHoldsExit(seen, task)) {
        trail.touch(task.goal, seen.last, seen.deeds.size());
        all.push_back(trail.told());
    }
    return all;
}

} // namespace clew
