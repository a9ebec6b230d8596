#include "maze/Ends.h"

#include "maze/Ring.h"
#include "maze/Statistics.h"

#include <algorithm>

namespace clew {
namespace {

/// Spreads breadth-first through one region after another.
class Spreader {
public:
    struct Farthest {
        Index cell;
        std::int64_t moves;
        std::int64_t cells = 0; ///< Of the whole region.
        std::int64_t passageEnds = 0;

        bool hasLoops() const { return passageEnds / 2 >= cells; }
    };

    Spreader(const Maze& maze, const Progress& progress)
        : m_maze(maze), m_progress(progress), m_seen(maze.grid().length())
    {
    }

    bool hasSeen(Index cell) const { return m_seen[slot(cell)]; }

    Farthest from(Index origin)
    {
        Farthest farthest{origin, -1};
        for (add(origin); !m_queue.empty(); ++farthest.moves) {
            for (std::size_t inLayer = m_queue.size(); inLayer > 0; --inLayer) {
                farthest.cell = m_queue.popFront();
                ++farthest.cells;
                farthest.passageEnds += m_maze.passages(farthest.cell).count();
                for (const Direction side : m_maze.passages(farthest.cell)) {
                    add(m_maze.across(farthest.cell, side));
                }
            }
        }
        return farthest;
    }

private:
    void add(Index cell)
    {
        if (!hasSeen(cell)) {
            m_seen[slot(cell)] = true;
            m_queue.pushBack(cell);
            if (++m_count % (1 << 20) == 0) {
                m_progress(static_cast<double>(m_count) / static_cast<double>(m_maze.floorCells()));
            }
        }
    }

    const Maze& m_maze;
    const Progress& m_progress;
    std::vector<bool> m_seen;
    Ring<Index> m_queue;
    std::int64_t m_count = 0;
};

struct FarthestPair {
    std::array<Index, 2> ends{};
    std::int64_t moves = -1;

    void offer(Index one, Index other, std::int64_t apart)
    {
        if (apart > moves) {
            *this = {{std::min(one, other), std::max(one, other)}, apart};
        }
    }
};

/// Finds the farthest pair of a region with loops, by Takes and Kosters's bounding method (2011).
/// Each search gives bounds for every other cell, so few cells need a search of their own.
class FarthestSearch {
public:
    FarthestSearch(const Maze& maze, std::int64_t mostVisits, const Progress& progress)
        : m_maze(maze), m_mostVisits(mostVisits), m_progress(progress)
    {
    }

    /// Returns false if it gave up while there might still be a better pair.
    bool improve(FarthestPair& best, Index origin, std::int64_t cells)
    {
        // With fewer searches than this, the extra memory would be wasted.
        constexpr int fewestSearches = 8;
        if (m_visits + fewestSearches * cells > m_mostVisits) {
            return false;
        }
        m_moves.resize(m_maze.grid().length(), noNumber);
        searchFrom(origin);
        // Any better pair has both its ends among the cells that are still `possible`.
        std::vector<Bounds> region(m_reached.begin(), m_reached.end());
        for (bool central = true; m_visits + cells <= m_mostVisits; central = !central) {
            const std::uint32_t radius = m_moves[slot(m_reached.back())];
            best.offer(m_reached.front(), m_reached.back(), radius);
            if (!narrow(region, radius, best.moves)) {
                return true;
            }
            // A cell near the middle rules out many others. One far out may be an end.
            const auto promise = [central](const Bounds& cell) -> std::int64_t {
                return central ? -std::int64_t{cell.least} : cell.possible ? cell.most : 0;
            };
            searchFrom(std::ranges::max(region, {}, promise).cell);
        }
        return false;
    }

private:
    struct Bounds {
        Bounds(Index place) : cell(place) {}

        Index cell;
        std::uint32_t least = 0;       ///< A lower bound on the moves to its farthest cell.
        std::uint32_t most = noNumber; ///< An upper bound on the moves to any possible end.
        bool possible = true;
    };

    void searchFrom(Index origin)
    {
        m_progress(static_cast<double>(m_visits) / static_cast<double>(m_mostVisits));
        for (const Index cell : m_reached) {
            m_moves[slot(cell)] = noNumber;
        }
        m_reached = {origin};
        m_moves[slot(origin)] = 0;
        for (std::size_t taken = 0; taken < m_reached.size(); ++taken) {
            const Index cell = m_reached[taken];
            for (const Direction side : m_maze.passages(cell)) {
                if (const Index next = m_maze.across(cell, side); m_moves[slot(next)] == noNumber) {
                    m_moves[slot(next)] = m_moves[slot(cell)] + 1;
                    m_reached.push_back(next);
                }
            }
        }
        m_visits += std::ssize(m_reached);
    }

    /// Applies the last search. Returns whether any cell may still be an end of a better pair.
    bool narrow(std::vector<Bounds>& region, std::uint32_t radius, std::int64_t best) const
    {
        std::uint32_t reach = 0;
        for (const Bounds& cell : region) {
            reach = std::max(reach, cell.possible ? m_moves[slot(cell.cell)] : 0);
        }
        bool any = false;
        for (Bounds& cell : region) {
            const std::uint32_t moves = m_moves[slot(cell.cell)];
            // No cell is searched from twice.
            cell.least = moves == 0 ? noNumber : std::max({cell.least, moves, radius - moves});
            cell.most = std::min(cell.most, moves + reach);
            cell.possible = cell.possible && cell.most > best;
            any = any || cell.possible;
        }
        return any;
    }

    const Maze& m_maze;
    std::int64_t m_mostVisits;
    const Progress& m_progress;
    std::int64_t m_visits = 0;
    CellNumbers m_moves;
    std::vector<Index> m_reached; ///< By the last search, nearest first.
};

/// Removes a block of the outer wall beside the cell, unless that would join it to anything else.
void openBlockBeside(Maze& maze, Cell cell, const Order& sides)
{
    const auto isOuter = [&](Direction side) {
        const Cell block = neighbour(cell, side);
        return maze.contains(block) && !maze.contains(neighbour(block, side)) &&
               maze.isSolid(neighbour(block, leftOf(side))) &&
               maze.isSolid(neighbour(block, rightOf(side)));
    };
    const auto isGap = [&](Direction side) {
        return isOuter(side) && maze.passages(cell).has(side);
    };
    const auto side = std::ranges::find_if(sides, isOuter);
    if (side != sides.end() && std::ranges::none_of(sides, isGap) &&
        maze.isSolid(neighbour(cell, *side))) {
        maze.setGround(neighbour(cell, *side), Ground::Floor);
        maze.open(cell, *side);
    }
}

void openEnd(Maze& maze, Cell cell, const Order& sides)
{
    if (maze.gapSides(cell).empty() && !maze.openGapBeside(cell, sides) && maze.hasBlocks()) {
        openBlockBeside(maze, cell, sides);
    }
}

} // namespace

std::optional<std::string> moveEndsFarthest(Maze& maze, const Progress& progress,
                                            std::int64_t mostVisits)
{
    // In a tree, the cell that is farthest from any other is one end of a longest route.
    const Progress outward = partOf(progress, 0, 0.25);
    const Progress back = partOf(progress, 0.25, 0.5);
    Spreader first(maze, outward);
    Spreader second(maze, back);
    FarthestPair best;
    std::vector<Spreader::Farthest> withLoops;
    for (std::size_t place = 0; place < maze.grid().length(); ++place) {
        if (const auto cell = static_cast<Index>(place);
            !maze.isSolid(cell) && !first.hasSeen(cell)) {
            const Index end = first.from(cell).cell;
            const Spreader::Farthest other = second.from(end);
            best.offer(end, other.cell, other.moves);
            if (other.hasLoops() && 2 * other.moves > best.moves) {
                withLoops.push_back(other);
            }
        }
    }
    const Progress bounding = partOf(progress, 0.5, 1);
    FarthestSearch search(maze, mostVisits, bounding);
    bool exact = true;
    for (const Spreader::Farthest& region : withLoops) {
        // No two cells are farther apart than twice the distance from any cell to its farthest.
        if (2 * region.moves > best.moves && !search.improve(best, region.cell, region.cells)) {
            exact = false;
        }
    }
    if (best.moves >= 0) {
        maze.moveEndpoints(maze.grid().cellAt(best.ends[0]), {maze.grid().cellAt(best.ends[1])});
    }
    if (exact) {
        return std::nullopt;
    }
    return "the ends may not be the farthest pair: with its loops, the maze is too large to be "
           "sure";
}

void openEnds(Maze& maze)
{
    if (maze.hasStart()) {
        openEnd(maze, maze.start(), entranceSides);
    }
    for (const Cell goal : maze.goals()) {
        openEnd(maze, goal, exitSides);
    }
}

} // namespace clew
