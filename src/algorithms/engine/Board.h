#pragma once

#include "maze/Maze.h"
#include "trace/Recorder.h"

#include <algorithm>
#include <iterator>

namespace clew {

/// A step into a neighbouring cell.
struct Move {
    Index to;
    /// The side of the cell that is left. Valid only on squares; otherwise use back().
    Direction side;

    static Move linked(Index to, Side back) { return {to, opposite(back)}; }

    /// The side of `to` that leads back.
    Side back() const { return opposite(side); }

    bool operator==(const Move&) const = default;
};

/// The marks that a container gives a cell while the cell is in it, and after it leaves.
struct ContainerMarks {
    Mark held;
    Mark released;
};

/// In a queue longer than manyWaiting, cells drop out of the cache while they wait. So each is
/// prefetched lookAhead turns early.
inline constexpr std::size_t manyWaiting = 96;
inline constexpr std::size_t lookAhead = 6;

/// Asks the processor to fetch memory that is wanted soon.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// The base of Carving and Search: the recorder, and a working copy of the maze's tiles. The tiles'
/// spare bits hold the algorithm's notes, so that a cell is one byte in one cache line. Carving and
/// Search each have a subclass for squares and one for other grids, with the same members. An
/// algorithm that uses only those members is a template, and runs on both.
class Board {
public:
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;

    const Grid& grid() const { return m_grid; }

    void prefetchTile(Index cell) const { prefetch(&m_tiles[slot(cell)]); }
    /// Also fetches the cells north and south of it, which are in other cache lines.
    void prefetchAround(Index cell) const
    {
        const Tile* tile = &m_tiles[slot(cell)];
        prefetch(tile);
        prefetch(tile - m_grid.stride());
        prefetch(tile + m_grid.stride());
    }
    /// Fetches the rows that a walk may reach soon, because each row is in different cache lines
    /// and pages. The addresses may lie outside the board, which is harmless.
    void prefetchNear(Index cell) const
    {
        const auto address = reinterpret_cast<std::uintptr_t>(&m_tiles[slot(cell)]);
        // NOLINTBEGIN(performance-no-int-to-ptr): a pointer may not leave its array.
        prefetch(reinterpret_cast<const void*>(address - m_reach));
        prefetch(reinterpret_cast<const void*>(address + m_reach));
        // NOLINTEND(performance-no-int-to-ptr)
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

    /// Highlights a cell that the step does not change.
    void point(Index cell) const
    {
        record([=](Recorder& recorder) { recorder.point(cell); });
    }

    /// Every cell in reading order.
    class Cells {
    public:
        explicit Cells(const Grid& grid)
            : m_cell(slot(grid.indexOf({0, 0}))), m_rowEnd(m_cell + grid.size().cols),
              m_end(slot(grid.indexOf({grid.size().rows, 0}))), m_stride(grid.stride())
        {
        }
        Cells begin() const { return *this; }
        std::default_sentinel_t end() const { return {}; }
        Index operator*() const { return static_cast<Index>(m_cell); }
        bool operator!=(std::default_sentinel_t /*end*/) const { return m_cell != m_end; }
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
    /// A solid cell's bit also means "marked", so the border is never entered.
    static constexpr unsigned markedBit = solidBit;
    static constexpr unsigned flagBit = 0x80;

    Board(const Grid& grid, std::vector<Tile> tiles, Recorder* recorder)
        : m_grid(grid), m_tiles(std::move(tiles)), m_recorder(recorder), m_reach(3 * grid.stride())
    {
    }
    ~Board() = default;

    /// What a move to that side of a square adds to an Index.
    std::int32_t stepTo(Direction side) const
    {
        return static_cast<std::int32_t>(m_grid.neighbour(Index{}, side));
    }

    const Tile* tiles() const { return m_tiles.data(); }
    unsigned bits(Index cell) const { return bitsOf(m_tiles[slot(cell)]); }
    void setBits(Index cell, unsigned value) { m_tiles[slot(cell)] = static_cast<Tile>(value); }
    void fillBits(Index first, int cells, unsigned value)
    {
        std::fill_n(&m_tiles[slot(first)], cells, static_cast<Tile>(value));
    }
    void addBits(Index cell, unsigned value) { setBits(cell, bits(cell) | value); }
    void clearBits(Index cell, unsigned value) { setBits(cell, bits(cell) & ~value); }

    /// The sides of a square whose neighbours have `bit` set, found without a branch.
    template <unsigned bit>
    Sides sidesWith(Index cell) const
    {
        const Tile* tile = &m_tiles[slot(cell)];
        const auto stride = static_cast<std::ptrdiff_t>(m_grid.stride());
        const auto at = [tile](std::ptrdiff_t step) { return bitsOf(tile[step]) & bit; };
        return Sides::fromBits((at(-stride) | at(stride) << 1U | at(1) << 2U | at(-1) << 3U) / bit);
    }

    /// Whether all four neighbours have `bit` set. It is faster than sidesWith().
    template <unsigned bit>
    bool isSurroundedBy(Index cell) const
    {
        const Tile* tile = &m_tiles[slot(cell)];
        const auto stride = static_cast<std::ptrdiff_t>(m_grid.stride());
        return (bitsOf(tile[-stride]) & bitsOf(tile[stride]) & bitsOf(tile[1]) & bitsOf(tile[-1]) &
                bit) != 0;
    }

    std::vector<Tile> takeTiles() { return std::move(m_tiles); }

private:
    Grid m_grid;
    std::vector<Tile> m_tiles;
    Recorder* m_recorder;
    std::size_t m_reach; ///< Three rows, for prefetchNear().
};

} // namespace clew
