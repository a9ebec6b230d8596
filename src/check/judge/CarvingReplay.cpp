#include "check/judge/CarvingReplay.h"

#include "check/judge/Interpretation.h"
#include "check/judge/MazeCells.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

class CarvingReplay {
public:
    CarvingReplay(const Recording& seen, const Maze& maze)
        : m_seen(seen), m_carved(maze.size()), m_reached(maze), m_onPath(maze), m_takenAt(maze),
          m_opened(maze), m_root(maze.start()), m_stack(frontierOf(seen, maze))
    {
        readStack();
    }

    ReplayedCarving play() &&
    {
        auto mistake = firstMistake();
        return {m_root, std::move(m_steps), std::move(mistake), m_blamed};
    }

private:
    std::optional<Failure> firstMistake()
    {
        for (std::size_t place = 0; place < m_seen.events.size(); ++place) {
            const Recording::Event& event = m_seen.events[place];
            if (const auto cell = stackCell(event);
                cell && event.kind == Recording::Event::Kind::Take) {
                m_takenAt[*cell] = event.statement;
            } else if (opensInnerWall(event)) {
                if (auto found = open(event, place)) {
                    return found;
                }
            }
        }
        while (!m_path.empty()) {
            if (auto found = backUp(m_seen.last, m_seen.events.size())) {
                return found;
            }
        }
        return std::nullopt;
    }

    /// The stack's first push of a cell, and the cell that it was pushed from.
    struct Advance {
        std::size_t event;
        Cell from;
        Cell to;
    };

    bool opensInnerWall(const Recording::Event& event) const
    {
        return event.kind == Recording::Event::Kind::Wall && !event.on &&
               m_carved.contains(event.cell) &&
               m_carved.contains(neighbour(event.cell, event.side));
    }

    std::optional<Cell> stackCell(const Recording::Event& event) const
    {
        const auto cell = m_stack && m_stack->numbering && m_stack->holds(event)
                              ? m_stack->numbering->cellOf(event)
                              : std::nullopt;
        return cell && m_carved.contains(*cell) ? cell : std::nullopt;
    }

    std::vector<Advance> advances() const
    {
        std::vector<Advance> found;
        std::vector<Cell> stack;
        CellMap<bool> pushed(m_carved);
        for (std::size_t place = 0; place < m_seen.events.size(); ++place) {
            const auto cell = stackCell(m_seen.events[place]);
            if (cell && m_seen.events[place].kind == Recording::Event::Kind::Put) {
                if (!pushed[*cell]) {
                    found.push_back({place, stack.empty() ? *cell : stack.back(), *cell});
                }
                pushed[*cell] = true;
                stack.push_back(*cell);
            } else if (cell && !stack.empty()) {
                stack.pop_back();
            }
        }
        return found;
    }

    /// The pushes show which wall the student meant to open. They are used only if each push goes
    /// to a neighbour, and at least a third of the opened walls agree with them.
    void readStack()
    {
        m_advances = advances();
        std::int64_t meant = 0;
        std::int64_t openings = 0;
        for (std::size_t place = 0; place < m_seen.events.size(); ++place) {
            if (opensInnerWall(m_seen.events[place])) {
                ++openings;
                meant += isMeant(m_seen.events[place], place) ? 1 : 0;
            }
        }
        m_root = m_advances.empty() ? m_root : m_advances.front().to;
        const bool isWalk = std::ranges::all_of(m_advances, [](const Advance& one) {
            return one.from == one.to || sideBetween(one.from, one.to);
        });
        if (!isWalk || 3 * meant < openings) {
            m_advances.clear();
        }
    }

    /// The pushes just before and just after an event.
    std::span<const Advance> advancesAround(std::size_t place) const
    {
        const auto next = std::ranges::lower_bound(m_advances, place, {}, &Advance::event);
        return {next == m_advances.begin() ? next : next - 1,
                next == m_advances.end() ? next : next + 1};
    }

    bool isMeant(const Recording::Event& event, std::size_t place) const
    {
        const Cell next = neighbour(event.cell, event.side);
        return std::ranges::any_of(advancesAround(place), [&](const Advance& one) {
            return (one.from == event.cell && one.to == next) ||
                   (one.from == next && one.to == event.cell);
        });
    }

    /// Whether `cell` is pushed again near this event. If no stack is seen, assume that it is.
    bool goesBackInto(Cell cell, std::size_t place) const
    {
        constexpr std::size_t reach = 4;
        const auto nearby = std::span(m_seen.events)
                                .first(std::min(place + reach, m_seen.events.size()))
                                .subspan(place - std::min(place, reach));
        return m_advances.empty() ||
               std::ranges::any_of(nearby, [&](const Recording::Event& event) {
                   const auto first = std::ranges::find(m_advances, cell, &Advance::to);
                   return event.kind == Recording::Event::Kind::Put && stackCell(event) == cell &&
                          first != m_advances.end() && &m_seen.events[first->event] != &event;
               });
    }

    bool staysWalled(const Advance& move) const
    {
        const auto way = sideBetween(move.from, move.to);
        return way && (m_seen.cells.hasWall(move.from, *way) ||
                       m_seen.cells.hasWall(move.to, opposite(*way)));
    }

    std::optional<Failure> open(const Recording::Event& event, std::size_t place)
    {
        Cell from = event.cell;
        Cell to = neighbour(from, event.side);
        if (m_steps.empty()) {
            m_root = m_advances.empty() && m_root != to ? from : m_root;
            advance(m_root, event.statement, place);
        }
        const std::string opens =
            fmt::format("This line opens the {} wall of {}", nameOf(event.side), toString(from));
        const bool oneWay = !m_seen.cells.hasWall(from, event.side) &&
                            m_seen.cells.hasWall(to, opposite(event.side));
        const auto kind = oneWay ? Fault::OneWayWall : Fault::NotDepthFirst;
        const bool isAgain = m_opened[from].has(event.side);
        m_opened[from] = m_opened[from].with(event.side);
        for (const Advance& meant : advancesAround(place)) {
            if ((isAgain || !isMeant(event, place)) && staysWalled(meant)) {
                return mistake(kind,
                               fmt::format("{}, but the generator is moving from {} to {}.", opens,
                                           toString(meant.from), toString(meant.to)),
                               event.statement, from, to);
            }
        }
        // Both cells store a wall. The second assignment is usually the wrong one, so this is
        // reported only now.
        if (m_halfOpened) {
            return m_halfOpened;
        }
        if (const Cell back = m_path.back() == to ? from : to;
            isAgain && goesBackInto(back, place)) {

            return mistake(
                Fault::Revisit,
                fmt::format("{} a second time, to go back into {}. Leave every cell marked "
                            "once it is carved, the start too.",
                            opens, toString(back)),
                event.statement, back, m_path.back());
        }
        if (m_carved.isOpen(from, event.side)) {
            return std::nullopt;
        }
        if (m_reached[from] && m_reached[to] && !oneWay) {
            return mistake(
                Fault::Loop,
                fmt::format("{}, but {} is already part of the maze, so that makes a loop. "
                            "Open a wall only towards an unmarked cell, and leave every "
                            "cell marked, the start too.",
                            opens, toString(m_path.back() == to ? from : to)),
                event.statement, from, to);
        }
        if (oneWay) {
            m_halfOpened = mistake(kind,
                                   fmt::format("{}, but the {} wall of {} stays closed. Both cells "
                                               "store the wall, so open it in both.",
                                               opens, nameOf(opposite(event.side)), toString(to)),
                                   event.statement, from, to);
            return std::nullopt;
        }
        m_carved.open(from, event.side);
        if (m_reached[to]) {
            std::swap(from, to);
        }
        if (!m_onPath[from]) {
            return mistake(
                Fault::NotDepthFirst,
                fmt::format("{}, but the generator is at {}.", opens, toString(m_path.back())),
                event.statement, from, m_path.back());
        }
        while (m_path.back() != from) {
            if (auto found = backUp(event.statement, place)) {
                return found;
            }
        }
        advance(to, event.statement, place);
        return std::nullopt;
    }

    int numberAt(std::size_t place) const
    {
        return place < m_seen.events.size() ? m_seen.events[place].number
                                            : std::numeric_limits<int>::max();
    }

    Failure mistake(Fault fault, std::string message, Statement statement, Cell cell, Cell other)
    {
        m_blamed = statement;
        return m_seen.blaming(statement, {fault, std::move(message), cell, other});
    }

    void advance(Cell cell, Statement statement, std::size_t place)
    {
        m_steps.push_back({{Action::Push, cell}, statement, numberAt(place)});
        m_path.push_back(cell);
        m_reached[cell] = true;
        m_onPath[cell] = true;
    }

    std::optional<Failure> backUp(Statement otherwise, std::size_t place)
    {
        if (m_halfOpened) {
            return m_halfOpened;
        }
        const Cell cell = m_path.back();
        const Statement statement = m_takenAt[cell].line > 0 ? m_takenAt[cell] : otherwise;
        for (const Direction side : compass) {
            const Cell next = neighbour(cell, side);
            if (!m_carved.contains(next) || m_reached[next]) {
                continue;
            }
            const auto push = std::ranges::find(m_advances, next, &Advance::to);
            if (push != m_advances.end() && push->from == cell && push->event < place) {
                return mistake(
                    Fault::NotDepthFirst,
                    fmt::format("This line moves from {} to {}, but the wall between them "
                                "is not opened.",
                                toString(cell), toString(next)),
                    m_seen.events[push->event].statement, cell, next);
            }
            return mistake(
                Fault::NotDepthFirst,
                fmt::format("The generator leaves {} here, but its neighbour to the {}, {}, "
                            "has not been carved. It may go back only from a cell with no "
                            "unmarked neighbour.",
                            toString(cell), nameOf(side), toString(next)),
                statement, cell, next);
        }
        m_steps.push_back({{Action::Pop, cell}, statement, numberAt(place)});
        m_onPath[cell] = false;
        m_path.pop_back();
        return std::nullopt;
    }

    const Recording& m_seen;
    Maze m_carved;
    CellMap<bool> m_reached;
    CellMap<bool> m_onPath;
    CellMap<Statement> m_takenAt;
    CellMap<Sides> m_opened;
    Cell m_root;
    std::optional<Frontier> m_stack;
    std::vector<Advance> m_advances;
    std::vector<Cell> m_path;
    std::optional<Failure> m_halfOpened;
    std::vector<PlacedStep> m_steps;
    Statement m_blamed;
};

} // namespace

ReplayedCarving replayCarving(const Recording& seen, const Maze& maze)
{
    return CarvingReplay(seen, maze).play();
}

} // namespace clew
