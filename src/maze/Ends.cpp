#include "maze/Ends.h"

#include "maze/Ring.h"

#include <algorithm>

namespace clew {
namespace {

/// Spreads breadth-first through one region after another.
class Spreader {
public:
    struct Farthest {
        Index cell;
        std::int64_t moves;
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
                for (const Direction side : m_maze.passages(farthest.cell)) {
                    add(m_maze.grid().neighbour(farthest.cell, side));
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

void moveEndsFarthest(Maze& maze, const Progress& progress)
{
    // In a tree, the cell that is farthest from any other is one end of a longest route.
    const Progress outward = partOf(progress, 0, 0.5);
    const Progress back = partOf(progress, 0.5, 1);
    Spreader first(maze, outward);
    Spreader second(maze, back);
    std::int64_t longest = -1;
    std::array<Index, 2> ends{};
    for (std::size_t place = 0; place < maze.grid().length(); ++place) {
        if (const auto cell = static_cast<Index>(place);
            !maze.isSolid(cell) && !first.hasSeen(cell)) {
            const Index end = first.from(cell).cell;
            if (const auto other = second.from(end); other.moves > longest) {
                longest = other.moves;
                ends = {std::min(end, other.cell), std::max(end, other.cell)};
            }
        }
    }
    if (longest >= 0) {
        maze.moveEndpoints(maze.grid().cellAt(ends[0]), {maze.grid().cellAt(ends[1])});
    }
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
