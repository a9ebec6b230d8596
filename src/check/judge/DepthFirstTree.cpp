// The backtracker leaves a cell only when all its neighbours are marked. So if a wall separates two
// cells, the later one was carved while the earlier one was on the stack, and is its descendant in
// the tree. If that is true for every wall, the backtracker can carve the maze, in any branch
// order.

#include "check/judge/Printout.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// A perfect maze as a tree, with one cell as its root.
class RootedTree {
public:
    RootedTree(const Maze& maze, Cell root) : m_parent(maze, root), m_place(maze), m_size(maze, 1)
    {
        // Number the cells in preorder, so that each subtree has consecutive numbers.
        std::vector<Cell> walk;
        for (std::vector<Cell> stack = {root}; !stack.empty();) {
            const Cell cell = stack.back();
            stack.pop_back();
            m_place[cell] = static_cast<int>(walk.size());
            walk.push_back(cell);
            for (const Direction side : maze.passages(cell)) {
                if (const Cell next = neighbour(cell, side); next != m_parent[cell]) {
                    m_parent[next] = cell;
                    stack.push_back(next);
                }
            }
        }
        for (; walk.size() > 1; walk.pop_back()) {
            m_size[m_parent[walk.back()]] += m_size[walk.back()];
        }
    }

    /// Whether the route from the root to `cell` passes through `via`.
    bool leadsThrough(Cell via, Cell cell) const
    {
        return m_place[via] <= m_place[cell] && m_place[cell] < m_place[via] + m_size[via];
    }

    /// The lowest common ancestor: the cell where the routes to two cells split.
    Cell fork(Cell one, Cell other) const
    {
        while (!leadsThrough(one, other)) {
            one = m_parent[one];
        }
        return one;
    }

    /// The cells on the routes to two cells, from their fork on.
    std::vector<Cell> branchesTo(Cell one, Cell other) const
    {
        const Cell parting = fork(one, other);
        std::vector<Cell> cells = {parting};
        for (Cell cell : {one, other}) {
            for (; cell != parting; cell = m_parent[cell]) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    int branchSize(Cell cell) const { return m_size[cell]; }

private:
    CellMap<Cell> m_parent;
    CellMap<int> m_place;
    CellMap<int> m_size;
};

/// Two neighbours on different branches. The generator left one while the other was unmarked.
struct MissedNeighbour {
    Cell left;
    Cell free;
};

/// Each pair is listed in both orders, because a drawing does not show which branch came first.
std::vector<MissedNeighbour> missedNeighboursIn(const Maze& maze, const RootedTree& tree)
{
    std::vector<MissedNeighbour> found;
    for (const Cell cell : cellsOf(maze)) {
        for (const Direction side : compass) {
            const Cell next = neighbour(cell, side);
            if (maze.contains(next) && !tree.leadsThrough(cell, next) &&
                !tree.leadsThrough(next, cell)) {
                found.push_back({cell, next});
            }
        }
    }
    return found;
}

/// A bounds test that is off by one hides the neighbours in the first or the last row and column.
struct Rim {
    Cell corner;
    Direction towardsRow;
    Direction towardsCol;

    bool hides(MissedNeighbour pair) const
    {
        const auto side = sideBetween(pair.left, pair.free);
        return (side == towardsRow && pair.free.row == corner.row) ||
               (side == towardsCol && pair.free.col == corner.col);
    }
};

} // namespace

std::optional<Failure> carvingFault(const Maze& maze)
{
    const RootedTree tree(maze, maze.start());
    std::vector<MissedNeighbour> missed = missedNeighboursIn(maze, tree);
    if (missed.empty()) {
        return std::nullopt;
    }
    std::string advice = "It may pop a cell only when none of its four neighbours is unmarked.";
    for (const Rim rim : {Rim{{0, 0}, Direction::North, Direction::West},
                          Rim{maze.size().lastCell(), Direction::South, Direction::East}}) {
        const auto hidden = [rim](MissedNeighbour pair) { return rim.hides(pair); };
        if (2 * std::ranges::count_if(missed, hidden) == std::ssize(missed)) {
            std::erase_if(missed, std::not_fn(hidden));
            advice = fmt::format("Every neighbour that it missed is in row {} or column {}, so "
                                 "look at your bounds test.",
                                 rim.corner.row, rim.corner.col);
            break;
        }
    }
    // The fault is easiest to see at a dead end.
    const auto [left, free] = std::ranges::min(
        missed, {}, [&](MissedNeighbour pair) { return tree.branchSize(pair.left); });
    return Failure{.fault = Fault::NotDepthFirst,
                   .message = fmt::format(
                       "The backtracker cannot carve this maze from {0}. Your generator "
                       "backtracked from {1} while its neighbour {2} was still free, or the "
                       "other way round: there is a wall between them, but they are on different "
                       "branches, which split at {3}. {4}",
                       toString(maze.start()), toString(left), toString(free),
                       toString(tree.fork(left, free)), advice),
                   .cell = left,
                   .other = free,
                   .involved = tree.branchesTo(left, free)};
}

} // namespace clew
