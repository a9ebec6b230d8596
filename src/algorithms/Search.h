#pragma once

#include "algorithms/Board.h"
#include "algorithms/Solution.h"

namespace clew {

/// A maze that is being solved, with the solver's notes on each cell and its result.
class Search : public Board {
public:
    /// The maze has endpoints, and outlives the search.
    Search(const Maze& maze, const Order& order, Recorder* recorder);

    const Maze& maze() const { return m_maze; }
    const Order& order() const { return m_order; }
    Index start() const { return m_start; }
    bool isGoal(Index cell) const { return (bits(cell) & flagBit) != 0; }
    Key cost(Index cell) const { return static_cast<Key>(m_maze.cost(cell)); }

    /// Never more than the moves from the cell to a goal, and at most one more than its
    /// neighbour's.
    Key estimate(Index cell) const;

    /// Some moves from one cell, in the search's order.
    class Moves {
    public:
        struct End {};

        Moves(Index from, const Hop* hops) : m_from(from), m_hop(hops) {}
        Moves begin() const { return *this; }
        End end() const { return {}; }
        Move operator*() const { return m_hop->from(m_from); }
        bool operator!=(End /*end*/) const { return m_hop->step != 0; }
        void operator++() { ++m_hop; }

    private:
        Index m_from;
        const Hop* m_hop;
    };

    /// Through every open side but the one that the cell was reached by.
    Moves movesFrom(Index cell) const { return {cell, m_hops[waysOn(cell).bits()].data()}; }
    Sides waysOn(Index cell) const { return Sides::fromBits(bits(cell)); }
    Sides unseenSides(Index cell) const { return waysOn(cell).without(sidesWith<markedBit>(cell)); }
    Move firstMove(Index from, Sides sides) const { return m_hops[sides.bits()][0].from(from); }

    /// A cell is "seen" once the search has settled how to get there.
    bool isSeen(Index cell) const { return (bits(cell) & markedBit) != 0; }
    void see(Index cell) { addBits(cell, markedBit); }
    void forget(Index cell)
    {
        setBits(cell, m_maze.passages(cell).bits() | (bits(cell) & flagBit));
    }

    /// Sees the unseen cell that a move enters, and links it back.
    Move see(Move into)
    {
        setBits(into.to, bits(into.to) ^ arrivals[ordinal(into.side)]);
        return into;
    }

    /// Takes a passage out of the search's own copy of the maze, in one direction.
    void block(Index cell, Direction side) { clearBits(cell, Sides(side).bits()); }

    /// Counts a cell as visited; once for each cell.
    void visit(Index cell)
    {
        ++m_solution.visited;
        record([=](Recorder& recorder) { recorder.countVisit(cell); });
    }

    void countDeadEnd(Index cell) const
    {
        record([=](Recorder& recorder) { recorder.countDeadEnd(cell); });
    }

    /// Visits a cell, and counts it as a dead end too if the maze has one there.
    void expand(Index cell)
    {
        visit(cell);
        record([&](Recorder& recorder) { noteDeadEnd(recorder, cell); });
    }

    /// For a search from both ends: a cell that is reached from a goal counts as one.
    void treatAsGoal(Index cell) { addBits(cell, flagBit); }
    /// Turns round the links from `into.to` to its goal, so that they lead to the start by way of
    /// `into`. Returns that goal.
    Index joinHalves(Move into);

    /// The search has reached this goal: its links give the route.
    void arriveAt(Index goal);
    /// Shows one more cell of that route, from the goal to the start. Returns false when there are
    /// no more, or nobody is watching.
    bool traceBack();
    void giveUp() { m_solution.outcome = Outcome::GaveUp; }

    double share() const;
    const Solution& solution() const { return m_solution; }
    Solution takeSolution();

private:
    struct Box {
        Cell first;
        Cell last;
    };

    /// A seen cell remembers one side: the way back to the cell that it was reached from.
    static constexpr unsigned linkShift = 5;
    static constexpr unsigned linkBits = 3U << linkShift;

    /// For each way of entering a cell, the bits that see it, link it and close the way back.
    static constexpr auto arrivals = [] {
        std::array<std::uint8_t, 4> changes{};
        for (const Direction back : compass) {
            changes[ordinal(opposite(back))] = static_cast<std::uint8_t>(
                markedBit | ordinal(back) << linkShift | Sides(back).bits());
        }
        return changes;
    }();

    Direction link(Index cell) const
    {
        return static_cast<Direction>((bits(cell) & linkBits) >> linkShift);
    }
    void noteDeadEnd(Recorder& recorder, Index cell) const;

    const Maze& m_maze;
    Order m_order;
    Index m_start;
    /// For each set of sides, its hops in the search's order, and then one that goes nowhere.
    std::array<std::array<Hop, 8>, 16> m_hops;
    std::vector<Box> m_targets;
    std::optional<Index> m_tracing;
    Solution m_solution;
};

inline Key Search::estimate(Index cell) const
{
    const Cell here = grid().cellAt(cell);
    int nearest = 2 * maxSide;
    for (const Box& box : m_targets) {
        const int rows = std::max({box.first.row - here.row, here.row - box.last.row, 0});
        const int cols = std::max({box.first.col - here.col, here.col - box.last.col, 0});
        nearest = std::min(nearest, rows + cols);
    }
    return static_cast<Key>(nearest);
}

} // namespace clew
