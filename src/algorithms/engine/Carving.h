#pragma once

#include "algorithms/engine/Board.h"
#include "maze/Mask.h"
#include "maze/Random.h"

namespace clew {

/// A maze that is being generated, and the dice. A cell is "carved" once it is part of the maze.
/// Cells outside the mask are like the border: no move leads there.
class Carving : public Board {
public:
    Carving(Mask mask, Fill fill, Seed seed, Recorder* recorder);

    Size size() const { return grid().size(); }
    Index at(Cell cell) const { return grid().indexOf(cell); }
    const Mask& mask() const { return m_mask; }
    Index start() const { return at(m_mask.first()); }
    bool isOutside(Index cell) const { return (bits(cell) & borderBits) == borderBits; }
    Random& random() { return m_random; }

    bool isCarved(Index cell) const { return (bits(cell) & markedBit) != 0; }
    bool allCarved() const { return m_carved == m_mask.cells(); }

    bool hasUncarvedNeighbour(Index cell) const { return !isSurroundedBy<markedBit>(cell); }
    Sides uncarvedSides(Index cell) const
    {
        return Sides::fromBits(sidesWith<markedBit>(cell).bits() ^ Sides::all().bits());
    }
    /// Those that are neither carved nor flagged.
    Sides untouchedSides(Index cell) const
    {
        return uncarvedSides(cell).without(sidesWith<flagBit>(cell));
    }

    /// A flag that the algorithm may put on uncarved cells, for a meaning of its own. The border is
    /// the only place that is both carved and flagged.
    bool isFlagged(Index cell) const { return (bits(cell) & flagBit) != 0; }
    void flag(Index cell) { addBits(cell, flagBit); }
    void unflag(Index cell) { clearBits(cell, flagBit); }

    /// To any neighbour, carved or not. The maze must have two cells.
    Move randomMove(Index from)
    {
        for (;;) {
            const Move next = move(from, static_cast<Direction>(m_random.below(4)));
            if (!isOutside(next.to)) [[likely]] {
                return next;
            }
        }
    }

    /// Makes an uncarved cell part of the maze.
    void carve(Index cell)
    {
        addBits(cell, markedBit);
        ++m_carved;
        record([=](Recorder& recorder) { showCarved(recorder, cell); });
    }

    /// Opens the wall that a move crosses, and carves the cell behind it, which is walled in.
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

    /// Counts a rectangle of cells as finished, for a generator that never asks which are.
    void carveAll(Cell first, Size extent)
    {
        m_carved += extent.cells();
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

    /// For a container of sets, when their number changes.
    void countSets(int change) const
    {
        record([=](Recorder& recorder) { recorder.resize(change); });
    }

    double share() const;

    /// The maze, with the labs' endpoints and none of the algorithm's notes.
    Maze takeMaze();

private:
    static constexpr unsigned borderBits = markedBit | flagBit;

    /// A move from any cell, and the bits that carving it gives the two tiles.
    struct Hop {
        std::int32_t step = 0;
        Direction side{};
        Tile leaving{};
        Tile entering{};

        Move from(Index cell) const { return {shifted(cell, step), side}; }
    };

    /// Twelve is a multiple of every possible count of sides, so one draw that does not wait for
    /// `sides`, and a table, replace a division and a loop.
    static constexpr std::uint32_t draws = 12;

    /// By the sides that are ruled out, because that is what the tiles give without more work.
    static std::size_t placeOf(Sides sides, std::uint32_t draw)
    {
        return (sides.bits() ^ Sides::all().bits()) << 4U | draw;
    }

    const Hop& anyOf(Sides sides) { return m_picks[placeOf(sides, m_random.below(draws))]; }
    const Hop& hopTo(Direction side) const { return m_picks[placeOf(side, 0)]; }

    Move carve(Index from, const Hop& hop)
    {
        const Move into = hop.from(from);
        addBits(from, bitsOf(hop.leaving));
        setBits(into.to, bitsOf(hop.entering));
        ++m_carved;
        record([=](Recorder& recorder) {
            recorder.toggleWall(into.to, into.back());
            showCarved(recorder, into.to);
        });
        return into;
    }

    static void showCarved(Recorder& recorder, Index cell);
    void showCarved(Recorder& recorder, Cell first, Size extent) const;

    Mask m_mask;
    Random m_random;
    std::int64_t m_carved = 0;
    std::array<Hop, 256> m_picks;
};

} // namespace clew
