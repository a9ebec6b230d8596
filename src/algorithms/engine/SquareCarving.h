#pragma once

#include "algorithms/engine/Carving.h"

namespace clew {

/// A carving of squares, whose tiles hold their passages too.
class SquareCarving : public Carving {
public:
    SquareCarving(const Mask& mask, Fill fill, Seed seed, Recorder* recorder);

    using Carving::carve;

    Move move(Index from, Direction side) const { return {grid().neighbour(from, side), side}; }
    Index origin(Move move) const { return grid().neighbour(move.to, move.back()); }
    /// The move from a cell to one that it touches.
    static Move between(Index from, Index to)
    {
        const bool inRow = slot(from) + 1 == slot(to) || slot(to) + 1 == slot(from);
        constexpr std::array sides = {Direction::North, Direction::South, Direction::West,
                                      Direction::East};
        return {to, sides[(inRow ? 2 : 0) + (to > from ? 1 : 0)]};
    }

    bool hasUncarvedNeighbour(Index cell) const { return !isSurroundedBy<markedBit>(cell); }
    Sides uncarvedSides(Index cell) const
    {
        return Sides::fromBits(sidesWith<markedBit>(cell).bits() ^ Sides::all().bits());
    }
    /// The sides whose neighbours are neither carved nor flagged.
    Sides untouchedSides(Index cell) const
    {
        return uncarvedSides(cell).without(sidesWith<flagBit>(cell));
    }

    /// A move to any neighbour, carved or not. The maze must have at least two cells.
    Move randomMove(Index from)
    {
        for (;;) {
            const Move next = move(from, static_cast<Direction>(random().below(4)));
            if (!isOutside(next.to)) [[likely]] {
                return next;
            }
        }
    }

    /// Opens the wall that a move crosses, and carves the next cell, which must have all its walls.
    Move carve(Move into) { return carve(origin(into), hopTo(into.side)); }

    /// Carves to one of its uncarved neighbours, each with equal chance. It must have one.
    Move carveOnward(Index from)
    {
        prefetchNear(from);
        return carve(from, anyOf(uncarvedSides(from)));
    }

    /// Carves a cell from one of its carved neighbours, each with equal chance.
    void attach(Index cell)
    {
        attach(cell, sidesWith<markedBit>(cell).without(sidesWith<flagBit>(cell)));
    }

    /// The same, through one of `sides`.
    void attach(Index cell, Sides sides)
    {
        const Move out = anyOf(sides).from(cell);
        carve(out.to, hopTo(out.back()));
    }

    /// Opens a wall, and carves whichever of its two cells is not carved yet.
    void join(Move across)
    {
        for (const Index cell : {origin(across), across.to}) {
            if (!isCarved(cell)) {
                carve(cell);
            }
        }
        open(across);
    }

    /// Counts a rectangle of cells as carved. They are not marked, so isCarved() stays false.
    void carveAll(Cell first, Size extent)
    {
        countCarved(extent.cells());
        record([&](Recorder& recorder) { showCarved(recorder, first, extent); });
    }

    void open(Move across)
    {
        addBits(origin(across), Sides(across.side).bits());
        addBits(across.to, Sides(across.back()).bits());
        record([=](Recorder& recorder) { recorder.toggleWall(across.to, across.back()); });
    }

    void close(Move across)
    {
        clearBits(origin(across), Sides(across.side).bits());
        clearBits(across.to, Sides(across.back()).bits());
        record([=](Recorder& recorder) { recorder.toggleWall(across.to, across.back()); });
    }

    /// Each cell has two numbers: an even one for its north wall, and an odd one for its west wall.
    std::uint32_t wallNumbers() const { return static_cast<std::uint32_t>(2 * size().cells()); }
    /// Adds the moves across the walls that have these numbers. Outer walls are skipped.
    void addWalls(std::span<const std::uint32_t> numbers, std::vector<Move>& walls) const;

    /// The maze, with the labs' endpoints and none of the algorithm's notes.
    Maze takeMaze();

private:
    /// A move from any cell, and the bits that carving it gives the two tiles.
    struct Hop {
        std::int32_t step = 0;
        Direction side{};
        Tile leaving{};
        Tile entering{};

        Move from(Index cell) const { return {shifted(cell, step), side}; }
    };

    /// Twelve is a multiple of every possible number of sides. So one random number and a table
    /// replace a division and a loop, and the number can be drawn before `sides` is known.
    static constexpr std::uint32_t draws = 12;

    /// The index in m_picks. It uses the closed sides, which the tiles give without extra work.
    static std::size_t placeOf(Sides sides, std::uint32_t draw)
    {
        return (sides.bits() ^ Sides::all().bits()) << 4U | draw;
    }

    const Hop& anyOf(Sides sides) { return m_picks[placeOf(sides, random().below(draws))]; }
    const Hop& hopTo(Direction side) const { return m_picks[placeOf(side, 0)]; }

    Move carve(Index from, const Hop& hop)
    {
        const Move into = hop.from(from);
        addBits(from, bitsOf(hop.leaving));
        setBits(into.to, bitsOf(hop.entering));
        countCarved(1);
        record([=](Recorder& recorder) {
            recorder.toggleWall(into.to, into.back());
            showCarved(recorder, into.to);
        });
        return into;
    }

    using Carving::showCarved;
    void showCarved(Recorder& recorder, Cell first, Size extent) const;

    std::array<Hop, 256> m_picks;
};

} // namespace clew
