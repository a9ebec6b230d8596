#pragma once

#include "algorithms/engine/Carving.h"

namespace clew {

/// A carving on any grid but squares. SquareCarving says what each member does.
class MeshCarving : public Carving {
public:
    /// `blank` has all its walls, and its endpoints.
    MeshCarving(Maze blank, const Mask& mask, Seed seed, Recorder* recorder);

    using Carving::carve;

    Move move(Index from, Side side) const
    {
        return Move::linked(m_mesh.across(from, side), m_mesh.backOf(from, side));
    }
    Index origin(Move move) const { return m_mesh.across(move.to, move.back()); }
    Move between(Index from, Index to) const { return move(from, *m_mesh.sideBetween(from, to)); }

    bool hasUncarvedNeighbour(Index cell) const { return !sidesWhere(cell, markedBit, 0).empty(); }
    Sides untouchedSides(Index cell) const { return sidesWhere(cell, borderBits, 0); }

    Move randomMove(Index from)
    {
        const Sides inside = m_mesh.sidesOf(from).without(sidesWhere(from, borderBits, borderBits));
        return move(from, anyOf(inside));
    }

    Move carve(Move into)
    {
        open(into);
        unflag(into.to);
        carve(into.to);
        return into;
    }
    Move carveOnward(Index from)
    {
        prefetchNear(from);
        return carve(move(from, anyOf(sidesWhere(from, markedBit, 0))));
    }
    void attach(Index cell)
    {
        carve(Move::linked(cell, anyOf(sidesWhere(cell, borderBits, markedBit))));
    }
    void join(Move across);

    std::uint32_t wallNumbers() const;
    void addWalls(std::span<const std::uint32_t> numbers, std::vector<Move>& walls) const;

    /// The cells, ordered so that each one after the start touches an earlier one, and otherwise in
    /// reading order.
    std::vector<Index> cellsFromStart() const;

    Maze takeMaze() { return std::move(m_maze); }

private:
    /// The sides whose neighbours have `(bits & asked) == wanted`.
    Sides sidesWhere(Index cell, unsigned asked, unsigned wanted) const
    {
        const Mesh::Kind& kind = m_mesh.kindOf(cell);
        unsigned found = 0;
        for (unsigned side = 0; side < kind.sides; ++side) {
            found |=
                static_cast<unsigned>((bits(shifted(cell, kind.steps[side])) & asked) == wanted)
                << side;
        }
        return Sides::ofAnyCell(found);
    }

    Side anyOf(Sides sides)
    {
        return m_members[sides.bits()][random().below(static_cast<std::uint32_t>(sides.count()))];
    }

    void open(Move across)
    {
        m_maze.toggleWall(across.to, across.back());
        record([=](Recorder& recorder) { recorder.toggleWall(across.to, across.back()); });
    }

    Maze m_maze;
    const Mesh& m_mesh;
    std::uint32_t m_mostSides; ///< The most sides that any cell of this grid has.
    /// Each set of sides as a list, which avoids a loop whose end cannot be predicted.
    std::array<std::array<Side, mostSides>, 1U << mostSides> m_members{};
};

} // namespace clew
