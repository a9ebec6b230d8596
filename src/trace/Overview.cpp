#include "trace/Overview.h"

#include <algorithm>
#include <cstring>

namespace clew {
namespace {

/// Changes are tracked in blocks of 32 x 32 cells, which are the patches of this level.
constexpr int blockLevel = 5;
constexpr int markBits = 0xF0;

int halved(int length, int times)
{
    return ((length - 1) >> times) + 1;
}

Patch merged(Patch a, Patch b, Patch c, Patch d)
{
    // The strongest mark of the four, and the rounded mean of their walls.
    const auto walls =
        static_cast<Patch>((a & allWall) + (b & allWall) + (c & allWall) + (d & allWall) + 2);
    return static_cast<Patch>((std::max(std::max(a, b), std::max(c, d)) & markBits) | walls >> 2);
}

/// An odd last column is paired with itself.
void mergeRows(std::span<const Patch> upper, std::span<const Patch> lower, Patch* out)
{
    const std::size_t pairs = upper.size() / 2;
    for (std::size_t place = 0; place < pairs; ++place) {
        out[place] =
            merged(upper[2 * place], upper[2 * place + 1], lower[2 * place], lower[2 * place + 1]);
    }
    if (upper.size() % 2 != 0) {
        out[pairs] = merged(upper.back(), upper.back(), lower.back(), lower.back());
    }
}

} // namespace

Overview::Overview(const Grid& grid)
    : m_grid(grid), m_touched(grid.length() / cellsPerFlag + 1, Touched::Yes)
{
}

std::span<const Patch> Overview::row(int level, int row) const
{
    const Level& held = m_levels[level - 1];
    const auto width = static_cast<std::size_t>(held.size.cols);
    return std::span(held.patches).subspan(row * width, width);
}

void Overview::patchesOf(const Maze& maze, std::span<const Look> looks, Cell first,
                         std::span<Patch> patches)
{
    const std::size_t start = slot(maze.grid().indexOf(first));
    const Tile* tiles = &maze.tiles()[start];
    const Look* marks = &looks[start];
    // Each cell counts its south and east walls. A block grid has no thin walls to count.
    // The tiles of other grids show no passages, so those are evenly grey.
    const Patch perWall = maze.hasBlocks() ? 0 : 3;
    const Patch perBlock = maze.hasBlocks() ? allWall : 0;
    for (std::size_t place = 0; place < patches.size(); ++place) {
        const auto tile = static_cast<Patch>(tiles[place]);
        const Patch south = (tile & Sides(Direction::South).bits()) != 0 ? 0 : perWall;
        const Patch east = (tile & Sides(Direction::East).bits()) != 0 ? 0 : perWall;
        const Patch wall = (tile & solidBit) != 0 ? perBlock : static_cast<Patch>(south + east);
        patches[place] = static_cast<Patch>((static_cast<Patch>(marks[place]) & markBits) | wall);
    }
}

std::vector<Overview::Touched> Overview::takeTouchedBlocks(Size blocks)
{
    std::vector<Touched> touched;
    const Size size = m_grid.size();
    Touched* const end = m_touched.data() + m_touched.size();
    for (Touched* flag = m_touched.data();; ++flag) {
        flag = static_cast<Touched*>(std::memchr(flag, static_cast<int>(Touched::Yes), end - flag));
        if (flag == nullptr) {
            return touched;
        }
        *flag = Touched::No;
        touched.resize(static_cast<std::size_t>(blocks.cells()));
        const std::size_t start = (flag - m_touched.data()) * cellsPerFlag;
        const Cell first = m_grid.cellAt(static_cast<Index>(start));
        const Cell last = m_grid.cellAt(static_cast<Index>(start + cellsPerFlag - 1));
        for (int row = std::max(first.row, 0); row <= std::min(last.row, size.rows - 1); ++row) {
            const int from = row == first.row ? std::max(first.col, 0) : 0;
            const int to = std::min(row == last.row ? last.col : size.cols, size.cols - 1);
            for (int block = from >> blockLevel; block <= to >> blockLevel; ++block) {
                touched[(row >> blockLevel) * blocks.cols + block] = Touched::Yes;
            }
        }
    }
}

/// Computes the patches of one level that cover the cells from `first` up to `end`.
void Overview::reduce(const Maze& maze, std::span<const Look> looks, int level, Cell first,
                      Cell end)
{
    const int from = first.col >> (level - 1);
    const auto width = static_cast<std::size_t>(halved(end.col, level - 1) - from);
    const int lastRow = halved(maze.rows(), level - 1) - 1;
    const auto finer = [&](int index) -> std::span<const Patch> {
        if (level > 1) {
            return row(level - 1, index).subspan(from, width);
        }
        std::vector<Patch>& cells = m_cellRows[index % 2];
        cells.resize(width);
        patchesOf(maze, looks, {index, from}, cells);
        return cells;
    };
    Level& held = m_levels[level - 1];
    for (int index = first.row >> level; index < halved(end.row, level); ++index) {
        const auto upper = finer(2 * index);
        mergeRows(upper, 2 * index < lastRow ? finer(2 * index + 1) : upper,
                  &held.patches[static_cast<std::size_t>(index) * held.size.cols + from / 2]);
    }
}

void Overview::refresh(const Maze& maze, std::span<const Look> looks)
{
    const Size size = m_grid.size();
    while (m_levels.empty() || m_levels.back().size.cells() > 1) {
        const Size half{halved(size.rows, levels() + 1), halved(size.cols, levels() + 1)};
        m_levels.push_back({half, std::vector<Patch>(static_cast<std::size_t>(half.cells()))});
    }
    const Size blocks{halved(size.rows, blockLevel), halved(size.cols, blockLevel)};
    const std::vector<Touched> touched = takeTouchedBlocks(blocks);
    if (touched.empty()) {
        return;
    }
    for (int row = 0; row < blocks.rows; ++row) {
        const auto line =
            std::span(touched).subspan(std::size_t{1} * row * blocks.cols, blocks.cols);
        for (auto run = line.begin(); run != line.end();) {
            const auto begin = std::find(run, line.end(), Touched::Yes);
            run = std::find(begin, line.end(), Touched::No);
            const Cell first{row << blockLevel, static_cast<int>(begin - line.begin())
                                                    << blockLevel};
            const Cell end{std::min((row + 1) << blockLevel, size.rows),
                           std::min(static_cast<int>(run - line.begin()) << blockLevel, size.cols)};
            for (int level = 1; begin != run && level <= std::min(blockLevel, levels()); ++level) {
                reduce(maze, looks, level, first, end);
            }
        }
    }
    for (int level = blockLevel + 1; level <= levels(); ++level) {
        reduce(maze, looks, level, {0, 0}, {size.rows, size.cols});
    }
}

} // namespace clew
