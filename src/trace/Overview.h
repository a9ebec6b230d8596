#pragma once

#include "maze/Maze.h"
#include "trace/Look.h"

namespace clew {

/// A square of cells seen from far away: its strongest Mark in the high four bits, and in the low
/// four how much of it is wall, from 0 to allWall.
using Patch = std::uint8_t;
inline constexpr int allWall = 15;

/// The maze at half size, a quarter, and so on, so that a frame takes the same time however many
/// cells share a pixel. Only the parts that changed are computed again.
class Overview {
public:
    explicit Overview(const Grid& grid);

    void touch(Index cell) { m_touched[slot(cell) / cellsPerFlag] = Touched::Yes; }
    void refresh(const Maze& maze, std::span<const Look> looks);

    /// Level 1 has a patch for every 2 x 2 cells, level 2 for every 4 x 4, and the last has one.
    int levels() const { return static_cast<int>(m_levels.size()); }
    std::span<const Patch> row(int level, int row) const;

    /// Level 0: the patches of single cells, from `first` eastward.
    static void patchesOf(const Maze& maze, std::span<const Look> looks, Cell first,
                          std::span<Patch> patches);

private:
    enum class Touched : std::uint8_t { No, Yes };
    static constexpr std::size_t cellsPerFlag = 64;

    struct Level {
        Size size;
        std::vector<Patch> patches;
    };

    std::vector<Touched> takeTouchedBlocks(Size blocks);
    void reduce(const Maze& maze, std::span<const Look> looks, int level, Cell first, Cell end);

    Grid m_grid;
    std::vector<Touched> m_touched;
    std::vector<Level> m_levels;
    std::array<std::vector<Patch>, 2> m_cellRows;
};

} // namespace clew
