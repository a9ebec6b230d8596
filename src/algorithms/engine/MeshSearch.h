#pragma once

#include "algorithms/engine/Search.h"

namespace clew {

/// A search on any grid but squares. SquareSearch says what each member does.
class MeshSearch : public Search {
public:
    MeshSearch(const Maze& maze, const Order& order, Recorder* recorder);

    Move move(Index from, Side side) const
    {
        return Move::linked(m_mesh.across(from, side), m_mesh.backOf(from, side));
    }

    Key estimate(Index cell) const { return estimator().onMesh(grid().cellAt(cell)); }
    Key highestEstimate() const { return static_cast<Key>(2 * (maze().rows() + maze().cols())); }

    Sides passages(Index cell) const { return maze().passages(cell); }
    Side sideLeftOf(Index cell, Side side) const
    {
        return static_cast<Side>((side == Side{} ? m_mesh.kindOf(cell).sides : ordinal(side)) - 1);
    }
    Side straightOn(Index cell) const;

    Sides waysOn(Index cell) const
    {
        return passages(cell).without(
            Sides::ofAnyCell(m_closed.empty() ? 0 : m_closed[slot(cell)]));
    }

    /// A range of the neighbours of a cell that lie on some of its sides, in the search's order.
    struct Neighbours {
        const MeshSearch& search;
        Index from;
        unsigned untried; ///< A bit for each position in that order.

        Neighbours begin() const { return *this; }
        std::default_sentinel_t end() const { return {}; }
        bool operator!=(std::default_sentinel_t /*end*/) const { return untried != 0; }
        Place operator*() const
        {
            const Hop& hop = search.hopsOf(from)[std::countr_zero(untried)];
            const Index cell = shifted(from, hop.step);
            return {cell, search.tiles()[slot(cell)], Place::throughMesh(hop.back)};
        }
        void operator++() { untried &= untried - 1; }
    };

    Neighbours neighbours(Place here) const
    {
        return among(here, waysOn(here).without(here.back() ? Sides(*here.back()) : Sides()), 0);
    }
    Neighbours newNeighbours(Index here) const { return among(here, waysOn(here), markedBit); }

    bool hasNewNeighbour(Index cell) const { return newNeighbours(cell).untried != 0; }
    Move firstNewNeighbour(Index cell) const { return (*newNeighbours(cell)).move(); }

    using Search::mark;
    void mark(Move into)
    {
        mark(Place(into.to, tiles()[slot(into.to)], Place::throughMesh(into.back())));
    }
    void unmark(Index cell) { setBits(cell, bits(cell) & flagBit); }

    void closeBehind(Place place);

private:
    struct Hop {
        std::int32_t step = 0;
        Side side{};
        Side back{};
    };

    const PerSide<Hop>& hopsOf(Index cell) const { return m_hops[m_mesh.kindNumber(cell)]; }

    /// The neighbours on `sides` whose tiles lack the bit `unwanted`. Walls are unpredictable, so
    /// this avoids branches.
    Neighbours among(Index cell, Sides sides, unsigned unwanted) const
    {
        unsigned found = 0;
        unsigned place = 0;
        for (const Hop& hop : hopsOf(cell)) {
            const auto wanted =
                static_cast<unsigned>((bits(shifted(cell, hop.step)) & unwanted) == 0);
            found |= (sides.bits() >> ordinal(hop.side) & wanted) << place++;
        }
        return {*this, cell, found};
    }

    const Mesh& m_mesh;
    std::vector<PerSide<Hop>> m_hops;   ///< For each kind of cell, in the search's order.
    std::vector<std::uint8_t> m_closed; ///< Each cell's sides; empty until closeBehind() is used.
};

} // namespace clew
