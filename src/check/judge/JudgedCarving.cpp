#include "check/judge/JudgedCarving.h"

#include "check/judge/Printout.h"
#include "check/judge/Retelling.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// The faults of the finished maze. A generator may begin where it likes, so each likely root is
/// tried.
std::vector<Failure> faultsOfWalls(const Maze& maze, std::span<const Cell> roots)
{
    std::vector<Failure> first;
    for (const Cell root : roots) {
        std::vector<Failure> faults = faultsOf(Printout(maze, {}, {root, maze.goals().front()}));
        std::erase_if(faults, [](const Failure& one) { return one.fault == Fault::Opening; });
        if (faults.empty()) {
            return {};
        }
        first = first.empty() ? faults : first;
    }
    return first;
}

/// Follows the walls that a generator opens, as the backtracker's steps.
class CarvingReplay {
public:
    CarvingReplay(const Observation& seen, const Maze& maze)
        : m_seen(seen), m_carved(maze.size()), m_reached(maze), m_onPath(maze), m_takenAt(maze),
          m_opened(maze), m_root(maze.start())
    {
        readStack();
    }

    Cell root() const { return m_root; }
    const Retelling& told() const { return m_told; }

    struct Slip {
        std::optional<Fault> fault; ///< Nothing if only the finished maze can name it.
        std::string message;
        Statement statement;
        Cell cell;
        Cell other;
    };

    std::optional<Slip> firstSlip()
    {
        for (std::size_t place = 0; place < m_seen.deeds.size(); ++place) {
            const Deed& deed = m_seen.deeds[place];
            if (const auto cell = stackCell(deed); cell && deed.kind == Deed::Kind::Take) {
                m_takenAt[*cell] = deed.statement;
            } else if (opensInnerWall(deed)) {
                if (auto slip = open(deed, place)) {
                    return slip;
                }
            }
        }
        while (!m_path.empty()) {
            if (auto slip = backUp(m_seen.last, m_seen.deeds.size())) {
                return slip;
            }
        }
        return std::nullopt;
    }

private:
    /// The stack's first push of a cell, and the cell that it was pushed from.
    struct Advance {
        std::size_t deed;
        Cell from;
        Cell to;
    };

    bool opensInnerWall(const Deed& deed) const
    {
        return deed.kind == Deed::Kind::Wall && !deed.on && m_carved.contains(deed.cell) &&
               m_carved.contains(neighbour(deed.cell, deed.side));
    }

    std::optional<Cell> stackCell(const Deed& deed) const
    {
        const auto cell = deed.usesContainer() && deed.container == 0
                              ? cellMeantBy(deed, m_numbering, m_carved.size())
                              : std::nullopt;
        return cell && m_carved.contains(*cell) ? cell : std::nullopt;
    }

    std::vector<Advance> advances() const
    {
        std::vector<Advance> found;
        std::vector<Cell> stack;
        CellMap<bool> pushed(m_carved);
        for (std::size_t place = 0; place < m_seen.deeds.size(); ++place) {
            const auto cell = stackCell(m_seen.deeds[place]);
            if (cell && m_seen.deeds[place].kind == Deed::Kind::Put) {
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

    /// The pushes say which wall was meant, if they are a walk that many of the openings follow.
    void readStack()
    {
        using enum CellNumbering;
        std::int64_t best = 0;
        std::int64_t openings = 0;
        CellNumbering chosen = Plain;
        for (const CellNumbering numbering : {Plain, Swapped, FromOne, SwappedFromOne}) {
            m_numbering = numbering;
            m_advances = advances();
            std::int64_t meant = 0;
            openings = 0;
            for (std::size_t place = 0; place < m_seen.deeds.size(); ++place) {
                if (opensInnerWall(m_seen.deeds[place])) {
                    ++openings;
                    meant += isMeant(m_seen.deeds[place], place) ? 1 : 0;
                }
            }
            chosen = meant > best ? numbering : chosen;
            best = std::max(best, meant);
            if (2 * meant > openings) {
                break;
            }
        }
        m_numbering = chosen;
        m_advances = advances();
        m_root = m_advances.empty() ? m_root : m_advances.front().to;
        const bool isWalk = std::ranges::all_of(m_advances, [](const Advance& one) {
            return one.from == one.to || sideBetween(one.from, one.to);
        });
        if (!isWalk || 3 * best < openings) {
            m_advances.clear();
        }
    }

    /// The pushes just before and just after a deed.
    std::span<const Advance> advancesRound(std::size_t place) const
    {
        const auto next = std::ranges::lower_bound(m_advances, place, {}, &Advance::deed);
        return {next == m_advances.begin() ? next : next - 1,
                next == m_advances.end() ? next : next + 1};
    }

    bool isMeant(const Deed& deed, std::size_t place) const
    {
        const Cell next = neighbour(deed.cell, deed.side);
        return std::ranges::any_of(advancesRound(place), [&](const Advance& one) {
            return (one.from == deed.cell && one.to == next) ||
                   (one.from == next && one.to == deed.cell);
        });
    }

    /// Without a stack to go by, opening a wall again can mean nothing else.
    bool goesBackInto(Cell cell, std::size_t place) const
    {
        constexpr std::size_t reach = 4;
        const auto round = std::span(m_seen.deeds)
                               .first(std::min(place + reach, m_seen.deeds.size()))
                               .subspan(place - std::min(place, reach));
        return m_advances.empty() || std::ranges::any_of(round, [&](const Deed& deed) {
                   const auto first = std::ranges::find(m_advances, cell, &Advance::to);
                   return deed.kind == Deed::Kind::Put && stackCell(deed) == cell &&
                          first != m_advances.end() && &m_seen.deeds[first->deed] != &deed;
               });
    }

    bool staysWalled(const Advance& move) const
    {
        const auto way = sideBetween(move.from, move.to);
        return way && (m_seen.cells.hasWall(move.from, *way) ||
                       m_seen.cells.hasWall(move.to, opposite(*way)));
    }

    std::optional<Slip> open(const Deed& deed, std::size_t place)
    {
        Cell from = deed.cell;
        Cell to = neighbour(from, deed.side);
        if (m_told.steps.empty()) {
            m_root = m_advances.empty() && m_root != to ? from : m_root;
            advance(m_root, deed.statement, place);
        }
        const std::string opens =
            fmt::format("This line opens the {} wall of {}", nameOf(deed.side), toString(from));
        const bool oneWay =
            !m_seen.cells.hasWall(from, deed.side) && m_seen.cells.hasWall(to, opposite(deed.side));
        const auto kind = oneWay ? std::optional(Fault::OneWayWall) : std::nullopt;
        const bool isAgain = m_opened[from].has(deed.side);
        m_opened[from] = m_opened[from].with(deed.side);
        for (const Advance& meant : advancesRound(place)) {
            if ((isAgain || !isMeant(deed, place)) && staysWalled(meant)) {
                return Slip{kind,
                            fmt::format("{}, but the generator is moving from {} to {}.", opens,
                                        toString(meant.from), toString(meant.to)),
                            deed.statement, from, to};
            }
        }
        // The wrong half of a wall is usually the second, so the first waits for it.
        if (m_halfOpened) {
            return m_halfOpened;
        }
        if (const Cell back = m_path.back() == to ? from : to;
            isAgain && goesBackInto(back, place)) {

            return Slip{Fault::Revisit,
                        fmt::format("{} a second time, to go back into {}. Leave every cell marked "
                                    "once it is carved, the start too.",
                                    opens, toString(back)),
                        deed.statement, back, m_path.back()};
        }
        if (m_carved.isOpen(from, deed.side)) {
            return std::nullopt;
        }
        if (m_reached[from] && m_reached[to] && !oneWay) {
            return Slip{Fault::Loop,
                        fmt::format("{}, but {} is already part of the maze, so that makes a loop. "
                                    "Open a wall only towards an unmarked cell, and leave every "
                                    "cell marked, the start too.",
                                    opens, toString(m_path.back() == to ? from : to)),
                        deed.statement, from, to};
        }
        if (oneWay) {
            m_halfOpened = Slip{kind,
                                fmt::format("{}, but the {} wall of {} stays closed. Both cells "
                                            "store the wall, so open it in both.",
                                            opens, nameOf(opposite(deed.side)), toString(to)),
                                deed.statement, from, to};
            return std::nullopt;
        }
        m_carved.open(from, deed.side);
        if (m_reached[to]) {
            std::swap(from, to);
        }
        if (!m_onPath[from]) {
            return Slip{
                std::nullopt,
                fmt::format("{}, but the generator is at {}.", opens, toString(m_path.back())),
                deed.statement, from, m_path.back()};
        }
        while (m_path.back() != from) {
            if (auto slip = backUp(deed.statement, place)) {
                return slip;
            }
        }
        advance(to, deed.statement, place);
        return std::nullopt;
    }

    void advance(Cell cell, Statement statement, std::size_t place)
    {
        m_told.add({Action::Push, cell}, statement, place);
        m_path.push_back(cell);
        m_reached[cell] = true;
        m_onPath[cell] = true;
    }

    std::optional<Slip> backUp(Statement otherwise, std::size_t place)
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
            if (push != m_advances.end() && push->from == cell && push->deed < place) {
                return Slip{std::nullopt,
                            fmt::format("This line moves from {} to {}, but the wall between them "
                                        "is not opened.",
                                        toString(cell), toString(next)),
                            m_seen.deeds[push->deed].statement, cell, next};
            }
            return Slip{
                std::nullopt,
                fmt::format("The generator leaves {} here, but its neighbour to the {}, {}, "
                            "has not been carved. It may go back only from a cell with no "
                            "unmarked neighbour.",
                            toString(cell), nameOf(side), toString(next)),
                statement, cell, next};
        }
        m_told.add({Action::Pop, cell}, statement, place);
        m_onPath[cell] = false;
        m_path.pop_back();
        return std::nullopt;
    }

    const Observation& m_seen;
    Maze m_carved;
    CellMap<bool> m_reached;
    CellMap<bool> m_onPath;
    CellMap<Statement> m_takenAt;
    CellMap<Sides> m_opened;
    Cell m_root;
    CellNumbering m_numbering = CellNumbering::Plain;
    std::vector<Advance> m_advances;
    std::vector<Cell> m_path;
    std::optional<Slip> m_halfOpened;
    Retelling m_told;
};

std::optional<Failure> oneWayWallIn(const CellStates& cells, const Maze& maze)
{
    for (const Cell cell : cellsOf(maze)) {
        for (const Direction side : compass) {
            const Cell next = neighbour(cell, side);
            if (maze.contains(next) && !cells.hasWall(cell, side) &&
                cells.hasWall(next, opposite(side))) {
                return Failure{
                    Fault::OneWayWall,
                    fmt::format("The {} wall of {} is open, but the {} wall of {} is closed.",
                                nameOf(side), toString(cell), nameOf(opposite(side)),
                                toString(next)),
                    cell, next};
            }
        }
    }
    return std::nullopt;
}

} // namespace

StudentRun judgeCarving(const Observation& seen, Cell start, Cell goal, const Observer& observer)
{
    const Maze maze = seen.cells.maze(start, goal);
    CarvingReplay replay(seen, maze);
    const auto slip = replay.firstSlip();
    std::vector<Failure> faults = faultsOfWalls(maze, std::array{replay.root(), start, Cell{}});
    if (const auto oneWay = oneWayWallIn(seen.cells, maze)) {
        faults.insert(faults.begin(), *oneWay);
    }

    std::optional<Failure> failure = mishapIn(seen, observer);
    if (!faults.empty() &&
        (!failure || (slip && (slip->fault == Fault::Loop || slip->fault == Fault::Revisit)))) {
        const auto named =
            std::ranges::find(faults, slip ? slip->fault : std::nullopt, &Failure::fault);
        failure = named != faults.end() ? *named
                  : slip && slip->fault ? Failure{*slip->fault}
                                        : faults.front();
        if (slip) {
            const char* const outcome =
                slip->fault                            ? ""
                : failure->fault == Fault::Unreachable ? " Some cells end up cut off."
                : failure->fault == Fault::Loop        ? " The maze ends up with a loop."
                                                       : "";
            failure->message = slip->message + outcome;
            failure->cell = slip->cell;
            failure->other = slip->other;
        }
        failure = observer.blaming(slip ? slip->statement : seen.last, *failure);
    }

    const Retelling& told = replay.told();
    StudentRun attempt = attemptWith(maze, seen, observer, told.deeds);
    StudentRun& run = attempt;
    run.work = StudentRun::Work::Carving;
    run.steps = told.steps;
    run.statements = told.statements;
    run.failure = failure;
    if (failure && failure->fault == Fault::Revisit) {
        run.steps.push_back({Action::Push, slip->cell});
        run.statements.push_back(slip->statement);
    }
    if (failure) {
        run.failure->step = std::ssize(run.steps);
    }
    attempt.moved = run.steps.size() > 1;
    attempt.idle =
        seen.end == Observation::End::Returned && failure && run.steps.empty() &&
        std::ranges::all_of(cellsOf(maze), [&](Cell cell) { return maze.passages(cell).empty(); });
    return attempt;
}

} // namespace clew
