#pragma once

#include "maze/Maze.h"
#include "trace/Recorder.h"

namespace clew {

/// A step into a neighbouring cell.
struct Move {
    Index to;
    Direction side; ///< Of the cell that is left.

    /// The side of `to` that leads back.
    Direction back() const { return opposite(side); }

    bool operator==(const Move&) const = default;
};

/// A Move from any cell, worked out ahead for a table.
struct Hop {
    std::int32_t step = 0; ///< What it adds to an Index.
    Direction side{};

    Move from(Index cell) const
    {
        return {static_cast<Index>(static_cast<int>(cell) + step), side};
    }
};

/// Asks the processor to fetch memory that is wanted soon.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// What Carving and Search share: the working copy of a maze's tiles, whose spare bits hold the
/// algorithm's notes so that a cell is one byte in one cache line, and the recorder.
class Board {
public:
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;

    const Grid& grid() const { return m_grid; }

    Move move(Index from, Direction side) const { return {m_grid.neighbour(from, side), side}; }
    Index origin(Move move) const { return m_grid.neighbour(move.to, move.back()); }
    void expect(Index cell) const { prefetch(&m_tiles[slot(cell)]); }
    /// The cells north and south lie in cache lines of their own.
    void expectAround(Index cell) const
    {
        const Tile* tile = &m_tiles[slot(cell)];
        prefetch(tile);
        prefetch(tile - m_grid.stride());
        prefetch(tile + m_grid.stride());
    }

    bool isWatched() const { return m_recorder != nullptr; }

    /// Calls `tell` with the recorder, unless the run goes at full speed.
    template <typename Tell>
    void record(Tell tell) const
    {
        if (isWatched()) [[unlikely]] {
            tell(*m_recorder);
        }
    }

    /// Draws attention to a cell that the step does not change.
    void point(Index cell) const
    {
        record([=](Recorder& recorder) { recorder.point(cell); });
    }

    void noteHeld(std::size_t cells) { m_mostHeld = std::max(m_mostHeld, cells); }
    std::size_t mostHeld() const { return m_mostHeld; }

    /// Every cell in reading order.
    class Cells {
    public:
        struct End {};

        explicit Cells(const Grid& grid)
            : m_cell(slot(grid.indexOf({0, 0}))), m_rowEnd(m_cell + grid.size().cols),
              m_end(slot(grid.indexOf({grid.size().rows, 0}))), m_stride(grid.stride())
        {
        }
        Cells begin() const { return *this; }
        End end() const { return {}; }
        Index operator*() const { return static_cast<Index>(m_cell); }
        bool operator!=(End /*end*/) const { return m_cell != m_end; }
        void operator++()
        {
            if (++m_cell == m_rowEnd) [[unlikely]] {
                m_cell += 2;
                m_rowEnd += m_stride;
            }
        }

    private:
        std::size_t m_cell;
        std::size_t m_rowEnd;
        std::size_t m_end;
        std::size_t m_stride;
    };

    Cells cells() const { return Cells(m_grid); }

protected:
    /// A solid cell's bit doubles as "marked", so the border is never entered.
    static constexpr unsigned markedBit = solidBit;
    static constexpr unsigned flagBit = 0x80;

    Board(const Grid& grid, std::vector<Tile> tiles, Recorder* recorder)
        : m_grid(grid), m_tiles(std::move(tiles)), m_recorder(recorder)
    {
    }
    ~Board() = default;

    Hop hop(Direction side) const
    {
        return {static_cast<std::int32_t>(m_grid.neighbour(Index{}, side)), side};
    }

    unsigned bits(Index cell) const { return bitsOf(m_tiles[slot(cell)]); }
    void setBits(Index cell, unsigned value) { m_tiles[slot(cell)] = static_cast<Tile>(value); }
    void addBits(Index cell, unsigned value) { setBits(cell, bits(cell) | value); }
    void clearBits(Index cell, unsigned value) { setBits(cell, bits(cell) & ~value); }

    /// The sides whose neighbours have one bit, without a branch.
    template <unsigned bit>
    Sides sidesWith(Index cell) const
    {
        const Tile* tile = &m_tiles[slot(cell)];
        const auto stride = static_cast<std::ptrdiff_t>(m_grid.stride());
        const unsigned vertical = (bitsOf(tile[-stride]) & bit) + 2 * (bitsOf(tile[stride]) & bit);
        const unsigned level = (bitsOf(tile[1]) & bit) + 2 * (bitsOf(tile[-1]) & bit);
        return Sides::fromBits((vertical + 4 * level) / bit);
    }

    std::vector<Tile> takeTiles() { return std::move(m_tiles); }

private:
    Grid m_grid;
    std::vector<Tile> m_tiles;
    Recorder* m_recorder;
    std::size_t m_mostHeld = 0;
};

} // namespace clew
