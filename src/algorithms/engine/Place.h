#pragma once

#include "algorithms/engine/Board.h"

namespace clew {

/// A cell that a search reaches, and the side that it came from. It converts to an Index. It also
/// carries the tile that the cell gets when it is marked. That saves reading the board again, which
/// would wait for every write that might be to the same cell. It is one word, so that it passes
/// through a queue in one store and one load.
class Place {
public:
    // The bits that a search keeps in a tile, above the open sides. Solid cells count as marked.
    static constexpr unsigned markedBit = solidBit;
    static constexpr unsigned linkShift = 5; ///< The side that leads back, in two bits.
    static constexpr unsigned goalBit = 0x80;

    /// The XOR mask that arriving applies to a tile. Its higher bits hold the side that leads back.
    enum class Change : std::uint32_t { None };

    /// Marks the cell, links it to that side, and closes the way back.
    static constexpr Change through(Direction back)
    {
        return static_cast<Change>(markedBit | ordinal(back) << linkShift | Sides(back).bits() |
                                   (hasBack | ordinal(back)) << backShift);
    }
    /// On other grids a tile does not hold the open sides, so the link uses those bits.
    static constexpr Change throughMesh(Side back)
    {
        return static_cast<Change>(markedBit | ordinal(back) |
                                   (hasBack | ordinal(back)) << backShift);
    }
    static Side backOf(Change change)
    {
        return static_cast<Side>((static_cast<unsigned>(change) >> backShift) % mostSides);
    }

    Place() = default;
    Place(Index cell, Tile before, Change change)
        : m_word(slot(cell) | std::uint64_t{bitsOf(before) ^ static_cast<unsigned>(change)} << 32U)
    {
    }

    operator Index() const { return static_cast<Index>(m_word); }

    /// Whether the cell was unmarked. Only then do tile() and waysOn() mean anything.
    bool isNew() const { return (upper() & markedBit) != 0; }
    Tile tile() const { return static_cast<Tile>(upper()); }
    /// A goal or, in a search from both ends, a cell that was reached from a goal.
    bool isOnGoalSide() const { return (upper() & goalBit) != 0; }
    Sides waysOn() const { return Sides::fromBits(upper()); }

    /// The move that led here. A search begins on a cell without one.
    Move move() const { return Move::linked(*this, backOf(static_cast<Change>(upper()))); }
    std::optional<Side> back() const
    {
        const bool hasMove = (upper() >> backShift & hasBack) != 0;
        return hasMove ? std::optional(move().back()) : std::nullopt;
    }

private:
    static constexpr unsigned backShift = 8;
    static constexpr unsigned hasBack = mostSides;

    unsigned upper() const { return static_cast<unsigned>(m_word >> 32U); }

    std::uint64_t m_word = 0;
};

} // namespace clew
