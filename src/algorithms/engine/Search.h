#pragma once

#include "algorithms/engine/Estimate.h"
#include "algorithms/engine/Place.h"
#include "algorithms/engine/Solution.h"
#include "algorithms/engine/TieChoices.h"

namespace clew {

/// A maze that is being solved, with the solver's notes on each cell and its result. A cell is
/// "marked" once the search has settled how to get there, and "new" until then.
class Search : public Board {
public:
    /// The maze has endpoints, and outlives the search.
    Search(const Maze& maze, const Order& order, Recorder* recorder);

    const Maze& maze() const { return m_maze; }
    const Order& order() const { return m_order; }
    Place start() const { return at(m_start); }
    /// Standing on a cell that no move led to.
    Place at(Index cell) const
    {
        return {cell, static_cast<Tile>(bits(cell) | markedBit), Place::Change::None};
    }

    bool isGoal(Index cell) const { return (bits(cell) & flagBit) != 0; }
    bool isGoal(Place place) const { return place.isGoal(); }

    Key cost(Index cell) const { return static_cast<Key>(m_maze.cost(cell)); }

    Key estimate(Index cell) const { return m_estimate(grid().cellAt(cell)); }

    /// Only a search that is being watched heeds them.
    void chooseTies(TieChoices ties) { m_ties = std::move(ties); }
    const TieChoices& ties() const { return m_ties; }

    Sides waysOn(Index cell) const { return Sides::fromBits(bits(cell)); }

    enum class Which { All, New };

    /// A range of the open neighbours of a cell, in the search's order.
    template <Which which>
    struct Neighbours {
        struct Iterator {
            const Search& search;
            Index from;
            Sides untried;
            Place next;

            /// Looks for the next one only now, so that the loop tests for its end just once.
            bool operator!=(std::default_sentinel_t /*end*/)
            {
                while (!untried.empty()) {
                    const Hop& hop = search.m_firstHops[untried.bits()];
                    const Index cell = shifted(from, hop.step);
                    untried = hop.rest;
                    next = {cell, search.tiles()[slot(cell)], hop.change};
                    if (which == Which::All || next.isNew()) {
                        return true;
                    }
                }
                return false;
            }
            Place operator*() const { return next; }
            void operator++() {}
        };

        const Search& search;
        Place here;

        Iterator begin() const { return {search, here, here.waysOn()}; }
        std::default_sentinel_t end() const { return {}; }
    };

    /// Neither includes the cell that `here` was reached from.
    Neighbours<Which::All> neighbours(Place here) const { return {*this, here}; }
    Neighbours<Which::New> newNeighbours(Place here) const { return {*this, here}; }

    bool hasNewNeighbour(Index cell) const { return !newSides(cell).empty(); }
    Move firstNewNeighbour(Index cell) const
    {
        const Hop& hop = m_firstHops[newSides(cell).bits()];
        return {shifted(cell, hop.step), opposite(Place::backOf(hop.change))};
    }

    bool isMarked(Index cell) const { return (bits(cell) & markedBit) != 0; }
    void mark(Index cell) { addBits(cell, markedBit); }
    /// These mark a new cell, and link it back to the one that it was reached from.
    void mark(Place place)
    {
        prefetchNear(place);
        setBits(place, bitsOf(place.tile()));
    }
    void mark(Move into)
    {
        mark(Place(into.to, tiles()[slot(into.to)], changes[ordinal(into.side)]));
    }
    void unmark(Index cell)
    {
        setBits(cell, m_maze.passages(cell).bits() | (bits(cell) & flagBit));
    }

    /// Closes the way back from a place, in the search's own copy of the maze.
    void closeBehind(Place place) { clearBits(place, Sides(place.move().back()).bits()); }

    /// For a search from both ends: a cell that is reached from a goal counts as one.
    void treatAsGoal(Index cell) { addBits(cell, flagBit); }
    /// Two cells that touch, one from each end: turns round the links from the second to its goal,
    /// so that they lead to the start by way of the first. Returns that goal.
    Index joinHalves(Index fromStart, Index fromGoal);

    /// A range of the cells that the links lead through, from a goal back to the start.
    struct WayBack {
        const Search& search;
        std::optional<Index> cell;

        WayBack begin() const { return *this; }
        std::default_sentinel_t end() const { return {}; }
        bool operator!=(std::default_sentinel_t /*end*/) const { return cell.has_value(); }
        Index operator*() const { return cell.value(); }
        void operator++();
    };

    /// The search has reached this goal, and its links give the solution's route.
    void finishAt(Index goal);
    /// The same, and returns the cells of the route to show; none, if nobody is watching.
    WayBack traceBack(Index goal);
    void showOnRoute(Index cell) const;
    void giveUp() { m_solution.outcome = Outcome::GaveUp; }

    // The containers do the counting, with these.

    /// Once for each cell. It counts as a dead end too, if the maze has one there.
    void countVisit(Index cell)
    {
        ++m_solution.visited;
        record([=, this](Recorder& recorder) { showVisit(recorder, cell); });
    }
    /// The same, for a container that finds dead ends for itself.
    void countPlainVisit(Index cell)
    {
        ++m_solution.visited;
        record([=](Recorder& recorder) { recorder.countVisit(cell); });
    }
    void countHeld(std::size_t entries)
    {
        m_solution.peakFrontier =
            std::max(m_solution.peakFrontier, static_cast<std::int64_t>(entries));
    }

    double share() const;
    const Solution& solution() const { return m_solution; }
    Solution takeSolution() { return std::move(m_solution); }

private:
    /// The first of some sides, as a move from any cell, and the sides that are left.
    struct alignas(16) Hop {
        std::int32_t step = 0;
        Place::Change change{};
        Sides rest;
    };

    static_assert(Place::markedBit == markedBit && Place::goalBit == flagBit);
    static constexpr unsigned linkShift = Place::linkShift;
    static constexpr unsigned linkBits = 3U << linkShift;

    /// For a move to each side.
    static constexpr std::array changes = {
        Place::through(Direction::South), Place::through(Direction::North),
        Place::through(Direction::West), Place::through(Direction::East)};

    /// The way back from a marked cell to the one that it was reached from.
    Direction link(Index cell) const { return linkIn(bits(cell)); }
    static Direction linkIn(unsigned tile)
    {
        return static_cast<Direction>((tile & linkBits) >> linkShift);
    }
    Sides newSides(Index cell) const { return waysOn(cell).without(sidesWith<markedBit>(cell)); }
    void showVisit(Recorder& recorder, Index cell) const;

    const Maze& m_maze;
    Order m_order;
    Index m_start;
    std::array<Hop, 16> m_firstHops; ///< For each set of sides, the first in the search's order.
    Estimate m_estimate;
    Solution m_solution;
    TieChoices m_ties;
};

} // namespace clew
