#pragma once

#include "algorithms/engine/Board.h"

namespace clew {

/// A cell that a search comes to, with the tile that it gets when the search sees it. Whoever holds
/// one need not read the board again, and so wait for every write that might be to the same cell.
/// It is one word, so that it passes through a queue in one store and one load.
class Arrival {
public:
    // What a search keeps in a tile beside the ways on. A solid cell counts as seen.
    static constexpr unsigned seenBit = solidBit;
    static constexpr unsigned linkShift = 5; ///< The side that leads back, in two bits.
    static constexpr unsigned goalBit = 0x80;

    /// What arriving does to a tile, by XOR, and above that the side that it comes through.
    enum class Change : std::uint32_t { Standing = seenBit };

    /// Sees the cell, links it to that side, and closes the way back.
    static constexpr Change through(Direction back)
    {
        return static_cast<Change>(seenBit | ordinal(back) << linkShift | Sides(back).bits() |
                                   (hasBack | ordinal(back)) << backShift);
    }
    static Direction backOf(Change change)
    {
        return static_cast<Direction>(static_cast<unsigned>(change) >> backShift & 3U);
    }

    Arrival() = default;
    Arrival(Index cell, Tile before, Change change)
        : m_word(slot(cell) | std::uint64_t{bitsOf(before) ^ static_cast<unsigned>(change)} << 32U)
    {
    }

    Index cell() const { return static_cast<Index>(m_word); }
    explicit operator Index() const { return cell(); }

    /// Whether the cell was unseen. Only then do tile() and waysOn() mean anything.
    bool isNew() const { return (upper() & seenBit) != 0; }
    Tile tile() const { return static_cast<Tile>(upper()); }
    bool isGoal() const { return (upper() & goalBit) != 0; }
    Sides waysOn() const { return Sides::fromBits(upper()); }

    /// The move that led here. A search begins on a cell without one.
    bool hasMove() const { return (upper() >> backShift & hasBack) != 0; }
    Move move() const { return {cell(), opposite(backOf(static_cast<Change>(upper())))}; }
    std::optional<Direction> back() const
    {
        return hasMove() ? std::optional(move().back()) : std::nullopt;
    }

private:
    static constexpr unsigned backShift = 8;
    static constexpr unsigned hasBack = 4;

    unsigned upper() const { return static_cast<unsigned>(m_word >> 32U); }

    std::uint64_t m_word = 0;
};

} // namespace clew
