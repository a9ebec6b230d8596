#pragma once

#include "algorithms/engine/Search.h"

namespace clew {

/// A search on squares, whose tiles also hold the sides that are still open.
class SquareSearch : public Search {
public:
    SquareSearch(const Maze& maze, const Order& order, Recorder* recorder)
        : Search(maze, order, recorder)
    {
        for (unsigned set = 1; set < m_firstHops.size(); ++set) {
            const Sides sides = Sides::fromBits(set);
            const Direction first =
                *std::ranges::find_if(order, [=](Direction side) { return sides.has(side); });
            m_firstHops[set] = {stepTo(first), changes[ordinal(first)], sides.without(first)};
        }
    }

    Move move(Index from, Direction side) const { return {grid().neighbour(from, side), side}; }

    Key estimate(Index cell) const { return estimator().onSquares(grid().cellAt(cell)); }
    Key highestEstimate() const { return static_cast<Key>(maze().rows() + maze().cols()); }

    Sides passages(Index cell) const { return Sides::fromBits(bitsOf(maze().tiles()[slot(cell)])); }
    /// The next side around the cell, anticlockwise.
    static Side sideLeftOf(Index /*cell*/, Side side) { return leftOf(side); }
    /// A side that leads to the edge of the maze, if it is taken from every cell in turn.
    Side straightOn(Index /*cell*/) const { return order()[0]; }

    Sides waysOn(Index cell) const { return Sides::fromBits(bits(cell)); }

    enum class Which { All, New };

    /// A range of the open neighbours of a cell, in the search's order.
    template <Which which>
    struct Neighbours {
        struct Iterator {
            const SquareSearch& search;
            Index from;
            Sides untried;
            Place next;

            /// Finds the next neighbour here, not in ++, so the loop tests for its end once.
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

        const SquareSearch& search;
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

    using Search::mark;
    void mark(Move into)
    {
        mark(Place(into.to, tiles()[slot(into.to)], changes[ordinal(into.side)]));
    }
    void unmark(Index cell) { setBits(cell, passages(cell).bits() | (bits(cell) & flagBit)); }

    /// Closes the way back from a place, in the search's own copy of the maze.
    void closeBehind(Place place) { clearBits(place, Sides(place.move().back()).bits()); }

private:
    /// The first of some sides, as a move from any cell, and the sides that are left.
    struct alignas(16) Hop {
        std::int32_t step = 0;
        Place::Change change{};
        Sides rest;
    };

    /// For a move to each side.
    static constexpr std::array changes = {
        Place::through(Direction::South), Place::through(Direction::North),
        Place::through(Direction::West), Place::through(Direction::East)};

    Sides newSides(Index cell) const { return waysOn(cell).without(sidesWith<markedBit>(cell)); }

    std::array<Hop, 16> m_firstHops; ///< For each set of sides, the first in the search's order.
};

} // namespace clew
