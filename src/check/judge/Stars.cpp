// Breadth-first search visits the exit, every cell that is nearer to the start, and no cell that is
// farther. For cells at the same distance as the exit, the order of neighbours decides.

#include "check/judge/Printout.h"

#include "maze/Statistics.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace clew {
namespace {

using CellList = std::vector<Cell>;

class StarredSearch {
public:
    explicit StarredSearch(const Printout& printout)
        : m_maze(printout.maze), m_starred(printout.starred), m_exit(m_maze.goals().front()),
          m_distances(distancesFrom(m_maze, m_maze.start())), m_cells(cellsOf(m_maze))
    {
        std::ranges::stable_sort(m_cells, {}, [this](Cell cell) { return distance(cell); });
        for (const Cell cell : m_cells) {
            if (m_starred[cell]) {
                m_stars.push_back(cell);
            } else if (!m_nearestMissed && distance(cell) != noNumber && cell != m_exit) {
                m_nearestMissed = cell;
            }
        }
    }

    std::optional<Failure> fault() const
    {
        if (auto crossing = wallCrossed()) {
            return crossing;
        }
        const Cell farthest = m_stars.back();
        if (distance(farthest) == noNumber) {
            return blame(fmt::format("{} has a star, but no route leads there from the start: your "
                                     "search goes through walls.",
                                     toString(farthest)),
                         farthest);
        }
        if (m_nearestMissed && distance(*m_nearestMissed) < distance(m_exit)) {
            return tooFew(*m_nearestMissed);
        }
        if (distance(m_exit) == noNumber) {
            return std::nullopt;
        }
        if (distance(farthest) > distance(m_exit)) {
            return tooMany(farthest);
        }
        if (!m_starred[m_exit]) {
            return blame(fmt::format("Your search stops beside the exit: {} has no star. Stop when "
                                     "the exit is dequeued, and mark it as visited first.",
                                     toString(m_exit)),
                         m_exit);
        }
        return someOrderFits() ? std::nullopt : std::optional(wrongTies());
    }

private:
    std::uint32_t distance(Cell cell) const
    {
        return m_distances[slot(m_maze.grid().indexOf(cell))];
    }

    /// A search reaches each cell from a visited cell. So if no starred route leads to a star, but
    /// one ends just across a wall from it, the search went through that wall.
    std::optional<Failure> wallCrossed() const
    {
        CellMap<bool> joined(m_maze);
        CellList reached = {m_maze.start()};
        joined[m_maze.start()] = true;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Direction side : m_maze.passages(reached[next])) {
                if (const Cell cell = neighbour(reached[next], side);
                    m_starred[cell] && !joined[cell]) {
                    joined[cell] = true;
                    reached.push_back(cell);
                }
            }
        }
        for (const Cell from : reached) {
            for (const Direction side : compass) {
                if (const Cell to = neighbour(from, side);
                    m_maze.contains(to) && m_starred[to] && !joined[to]) {
                    return blame(
                        fmt::format(
                            "Your search goes through the wall on the {} side of {}: {} has "
                            "a star, but no route of starred cells leads there from the "
                            "start. Look at how you test that wall.",
                            nameOf(side), toString(from), toString(to)),
                        to, from);
                }
            }
        }
        return std::nullopt;
    }

    /// The neighbours that are one move farther from the start.
    CellList onward(Cell cell) const
    {
        CellList cells;
        for (const Direction side : m_maze.passages(cell)) {
            if (const Cell next = neighbour(cell, side); distance(next) > distance(cell)) {
                cells.push_back(next);
            }
        }
        return cells;
    }

    /// Marks each cell on a shortest route to a `wanted` cell at the same distance as the exit.
    CellMap<bool> leadingTo(const std::function<bool(Cell)>& wanted) const
    {
        CellMap<bool> leads(m_maze);
        for (const Cell cell : std::views::reverse(m_cells)) {
            if (distance(cell) == distance(m_exit)) {
                leads[cell] = wanted(cell);
            } else if (distance(cell) < distance(m_exit)) {
                leads[cell] = std::ranges::any_of(
                    onward(cell), [&leads](Cell next) -> bool { return leads[next]; });
            }
        }
        return leads;
    }

    /// Whether some order of neighbours gives these stars. It follows each shortest route to the
    /// exit, with the cells that are ahead of that route in the queue. Those cells and their
    /// children stay ahead. A side branch of the route may go ahead or behind, so it is put ahead
    /// if it leads only to stars. The order fits if the branches ahead cover all the stars at the
    /// exit's distance.
    bool someOrderFits() const
    {
        const auto toExit = leadingTo([this](Cell cell) { return cell == m_exit; });
        const auto toNoStar = leadingTo([this](Cell cell) { return !m_starred[cell]; });
        const auto toStar = leadingTo([this](Cell cell) { return m_starred[cell]; });

        using Queue = std::pair<Cell, std::set<Cell>>;
        std::set<Queue> queues = {{m_maze.start(), {}}};
        for (std::uint32_t moves = 0; moves < distance(m_exit); ++moves) {
            std::set<Queue> longer;
            for (auto [onRoute, sources] : queues) {
                sources.insert(onRoute);
                std::set<Cell> ahead;
                for (const Cell source : sources) {
                    for (const Cell next : onward(source)) {
                        if (toStar[next] && !toNoStar[next] && !toExit[next]) {
                            ahead.insert(next);
                        }
                    }
                }
                for (const Cell next : onward(onRoute)) {
                    if (toExit[next]) {
                        longer.emplace(next, ahead);
                    }
                }
            }
            // Only a maze with many loops has this many, and such a maze has failed already.
            if (constexpr std::size_t mostQueues = 2000; longer.size() > mostQueues) {
                return true;
            }
            queues = std::move(longer);
        }
        const auto tiedStars = std::ranges::count(m_stars, distance(m_exit),
                                                  [this](Cell cell) { return distance(cell); });
        return std::ranges::any_of(
            queues, [&](const Queue& queue) { return std::ssize(queue.second) + 1 == tiedStars; });
    }

    /// Whether the stars are one unbroken line from the start, perhaps without its two ends.
    bool starsOnlyTheRoute() const
    {
        CellList line = m_stars;
        std::erase(line, m_maze.start());
        std::erase(line, m_exit);
        line.insert(line.begin(), m_maze.start());
        line.push_back(m_exit);
        return std::ranges::adjacent_find(line, [this](Cell from, Cell to) {
                   return !areJoined(m_maze, from, to);
               }) == line.end();
    }

    Failure tooFew(Cell missed) const
    {
        if (distance(m_exit) == noNumber) {
            return blame(fmt::format("{} can be reached, but has no star. With no route to the "
                                     "exit, a queue search visits every cell that it can reach.",
                                     toString(missed)),
                         missed);
        }
        const std::string rule =
            fmt::format("A queue search visits {} before the exit, because it is nearer to the "
                        "start ({} against {} moves), but it has no star.",
                        toString(missed), distance(missed), distance(m_exit));
        if (starsOnlyTheRoute()) {
            return blame("The stars mark only the route, and the lab asks for one in every cell "
                         "that the search visited. " +
                             rule,
                         missed);
        }
        // A search that only stopped early has gaps in just its last one or two distances.
        const auto beyond = std::ranges::find_if(m_stars, [&](Cell cell) {
            return cell != m_exit && distance(cell) > distance(missed) + 1;
        });
        if (beyond != m_stars.end()) {
            return blame(fmt::format("{} But {}, which is farther, has one. Your search misses a "
                                     "neighbour, or takes the newest cell first, as a stack does.",
                                     rule, toString(*beyond)),
                         missed, *beyond);
        }
        const auto beside = std::ranges::find_if(m_stars, [&](Cell cell) {
            return sideBetween(cell, m_exit) && distance(cell) + 1 >= distance(missed);
        });
        if (beside != m_stars.end()) {
            return blame(
                fmt::format("Your search stops beside the exit, at {}. It must go on until "
                            "the exit itself is dequeued. {}",
                            toString(*beside), rule),
                missed, *beside);
        }
        return blame("Your search stops too soon. " + rule, missed);
    }

    Failure tooMany(Cell farthest) const
    {
        const std::string rule = fmt::format(
            "{} has a star, but it is farther from the start than the exit ({} against {} moves), "
            "so a queue search stops before it visits it.",
            toString(farthest), distance(farthest), distance(m_exit));
        const bool tiesAllStarred =
            !m_nearestMissed || distance(*m_nearestMissed) > distance(m_exit);
        if (distance(farthest) == distance(m_exit) + 1 && tiesAllStarred) {
            return blame("The stars mark every cell that was enqueued, and the lab asks for those "
                         "that were dequeued. " +
                             rule,
                         farthest);
        }
        if (!m_nearestMissed) {
            return blame("Every cell has a star: your search does not stop at the exit, or ignores "
                         "the walls, or the generator's marks were never cleared. " +
                             rule,
                         farthest);
        }
        return blame(rule, farthest);
    }

    Failure wrongTies() const
    {
        const Cell star = m_stars.back() == m_exit ? m_stars[m_stars.size() - 2] : m_stars.back();
        Failure failure = blame(
            fmt::format("No order of neighbours gives these stars in the cells that are as far "
                        "from the start as the exit ({} moves). In the queue, a side branch of "
                        "the route is either all before the exit or all after it",
                        distance(m_exit)),
            star);
        // Find the nearest side branch that leads to both a starred and an unstarred cell.
        const auto toExit = leadingTo([this](Cell cell) { return cell == m_exit; });
        const auto toNoStar = leadingTo([this](Cell cell) { return !m_starred[cell]; });
        const auto toStar = leadingTo([this](Cell cell) { return m_starred[cell]; });
        const auto split = std::ranges::find_if(
            m_cells, [&](Cell cell) { return toNoStar[cell] && toStar[cell] && !toExit[cell]; });
        if (split != m_cells.end()) {
            failure.cell = follow(*split, toStar);
            failure.other = follow(*split, toNoStar);
            failure.message +=
                fmt::format(", but on the branch through {}, {} has a star and {} "
                            "has none",
                            toString(*split), toString(*failure.cell), toString(*failure.other));
        }
        failure.message += '.';
        return failure;
    }

    Cell follow(Cell cell, const CellMap<bool>& trail) const
    {
        while (distance(cell) < distance(m_exit)) {
            const CellList choices = onward(cell);
            cell = *std::ranges::find_if(choices, [&](Cell next) { return trail[next]; });
        }
        return cell;
    }

    static Failure blame(std::string message, Cell cell, std::optional<Cell> other = std::nullopt)
    {
        return {Fault::Stars, std::move(message), cell, other};
    }

    const Maze& m_maze;
    const CellMap<bool>& m_starred;
    Cell m_exit;
    CellNumbers m_distances;
    CellList m_cells; ///< Nearest to the start first, as m_stars is.
    CellList m_stars;
    std::optional<Cell> m_nearestMissed; ///< Reachable, and not the exit.
};

} // namespace

std::optional<Failure> starsFault(const Printout& printout)
{
    return StarredSearch(printout).fault();
}

} // namespace clew
