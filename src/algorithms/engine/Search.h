#pragma once

#include "algorithms/engine/Arrival.h"
#include "algorithms/engine/Solution.h"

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

    /// Standing on a cell that no move led to.
    Arrival at(Index cell) const { return {cell, tiles()[slot(cell)], Arrival::Change::Standing}; }
    Arrival atStart() const { return at(m_start); }

    /// Goes through the first of `untried`, in the search's order, and takes it out of the set.
    Arrival tryNext(Index from, Sides& untried) const
    {
        const Hop& hop = m_firstHops[untried.bits()];
        const Index cell = shifted(from, hop.step);
        untried = hop.rest;
        return {cell, tiles()[slot(cell)], hop.change};
    }

    Sides waysOn(Index cell) const { return Sides::fromBits(bits(cell)); }
    Sides unseenSides(Index cell) const { return waysOn(cell).without(sidesWith<markedBit>(cell)); }
    Move firstMove(Index from, Sides sides) const
    {
        const Hop& hop = m_firstHops[sides.bits()];
        return {shifted(from, hop.step), opposite(Arrival::backOf(hop.change))};
    }

    /// A cell is "seen" once the search has settled how to get there.
    bool isSeen(Index cell) const { return (bits(cell) & markedBit) != 0; }
    void see(Index cell) { addBits(cell, markedBit); }
    void forget(Index cell)
    {
        setBits(cell, m_maze.passages(cell).bits() | (bits(cell) & flagBit));
    }

    /// These see an unseen cell, and link it back.
    Arrival see(Arrival arrival)
    {
        expectNear(arrival.cell());
        setBits(arrival.cell(), bitsOf(arrival.tile()));
        return arrival;
    }
    Move see(Move into)
    {
        see(Arrival(into.to, tiles()[slot(into.to)], changes[ordinal(into.side)]));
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

    /// Notes how many entries the stack or queue holds, for the solution's peak.
    void noteHeld(std::size_t entries)
    {
        m_solution.peakFrontier =
            std::max(m_solution.peakFrontier, static_cast<std::int64_t>(entries));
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
    Solution takeSolution() { return std::move(m_solution); }

private:
    /// The first of some sides, as a move from any cell, and the sides that are left.
    struct alignas(16) Hop {
        std::int32_t step = 0;
        Arrival::Change change{};
        Sides rest;
    };

    struct Box {
        Cell first;
        Cell last;
    };

    static_assert(Arrival::seenBit == markedBit && Arrival::goalBit == flagBit);
    static constexpr unsigned linkShift = Arrival::linkShift;
    static constexpr unsigned linkBits = 3U << linkShift;

    /// For a move to each side.
    static constexpr std::array changes = {
        Arrival::through(Direction::South), Arrival::through(Direction::North),
        Arrival::through(Direction::West), Arrival::through(Direction::East)};

    /// The way back from a seen cell to the one that it was reached from.
    Direction link(Index cell) const { return linkIn(bits(cell)); }
    static Direction linkIn(unsigned tile)
    {
        return static_cast<Direction>((tile & linkBits) >> linkShift);
    }
    void noteDeadEnd(Recorder& recorder, Index cell) const;

    const Maze& m_maze;
    Order m_order;
    Index m_start;
    std::array<Hop, 16> m_firstHops; ///< For each set of sides, the first in the search's order.
    std::vector<Box> m_targets;
    std::optional<Index> m_tracing;
    Solution m_solution;
};

inline Key Search::estimate(Index cell) const
{
    const Cell here = grid().cellAt(cell);
    if (m_targets.size() == 1) [[likely]] {
        const Cell goal = m_targets[0].first;
        return static_cast<Key>(std::abs(goal.row - here.row) + std::abs(goal.col - here.col));
    }
    int nearest = 2 * maxSide;
    for (const Box& box : m_targets) {
        const int rows = std::max({box.first.row - here.row, here.row - box.last.row, 0});
        const int cols = std::max({box.first.col - here.col, here.col - box.last.col, 0});
        nearest = std::min(nearest, rows + cols);
    }
    return static_cast<Key>(nearest);
}

} // namespace clew
