#include "formats/MazeRows.h"

#include "formats/Source.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clew {

namespace {

constexpr Tile unlistedTile{0xFF};

} // namespace

std::optional<std::pair<Cell, Cell>> MazeRows::disagreement(int fromRow) const
{
    using enum Direction;
    for (int row = fromRow; row < rows(); ++row) {
        const Tile* tiles = m_rows[row].data();
        const Tile* above = m_rows[std::max(row - 1, 0)].data();
        for (int col = 0; col < m_cols; ++col) {
            const bool west = col > 0 && hasSide(tiles[col], West) != hasSide(tiles[col - 1], East);
            if (west || (row > 0 && hasSide(tiles[col], North) != hasSide(above[col], South))) {
                return std::pair(neighbour({row, col}, west ? West : North), Cell{row, col});
            }
        }
    }
    return std::nullopt;
}

void MazeRows::requireAgreement(const Source& source, int fromRow, int line) const
{
    if (const auto pair = disagreement(fromRow)) {
        source.failAt(line, disagreementOf(toString(pair->first), toString(pair->second)));
    }
}

Maze MazeRows::build()
{
    const Grid grid(checkedSize(rows(), m_cols));
    std::vector<Gap> gaps;
    const auto takeGap = [&](Cell cell, Direction side) {
        Tile& tile = m_rows[cell.row][cell.col];
        if (hasSide(tile, side)) {
            tile = static_cast<Tile>(bitsOf(tile) & ~Sides(side).bits());
            gaps.push_back({cell, side});
        }
    };
    for (int col = 0; col < m_cols; ++col) {
        takeGap({0, col}, Direction::North);
        takeGap({rows() - 1, col}, Direction::South);
    }
    std::vector<Tile> tiles(grid.length());
    for (int row = 0; row < rows(); ++row) {
        takeGap({row, 0}, Direction::West);
        takeGap({row, m_cols - 1}, Direction::East);
        std::ranges::copy(m_rows[row], &tiles[slot(grid.indexOf({row, 0}))]);
    }

    Maze maze = Maze::fromPassages(grid, std::move(tiles));
    for (const Gap gap : gaps) {
        maze.open(gap.cell, gap.side);
    }
    for (int row = 0; row < rows(); ++row) {
        for (int col = 0; col < m_cols; ++col) {
            if (bitsOf(m_rows[row][col]) == solidBit) {
                maze.setGround({row, col}, Ground::Solid);
            }
        }
    }
    m_rows.clear();
    return maze;
}

std::string ListedCells::nameOf(Cell cell) const
{
    const int first = m_counting == Counting::FromOne ? 1 : 0;
    return m_counting == Counting::Upward ? fmt::format("(x {}, y {})", cell.col, cell.row)
                                          : toString(Cell{cell.row + first, cell.col + first});
}

void ListedCells::add(ListedCell listed, int line)
{
    const auto [row, col] = listed.cell;
    m_size =
        m_source.claimedSize(std::max(m_size.rows, row + 1), std::max(m_size.cols, col + 1), line);
    m_rows.resize(m_size.rows);
    m_rows[row].resize(std::max<std::size_t>(m_rows[row].size(), col + 1), unlistedTile);
    if (std::exchange(m_rows[row][col], static_cast<Tile>(listed.open.bits())) != unlistedTile) {
        m_source.failAt(line, fmt::format("the cell {} is listed twice", nameOf(listed.cell)));
    }
}

Maze ListedCells::build()
{
    const auto inFile = [&](Cell cell) {
        return m_counting == Counting::Upward ? Cell{m_size.rows - 1 - cell.row, cell.col} : cell;
    };
    MazeRows rows(m_size.cols);
    for (int row = 0; row < m_size.rows; ++row) {
        const std::vector<Tile> tiles = std::move(m_rows[inFile({row, 0}).row]);
        if (const auto col =
                static_cast<int>(std::ranges::find(tiles, unlistedTile) - tiles.begin());
            col < m_size.cols) {
            m_source.fail(fmt::format("the cell {} is missing; is the file cut short?",
                                      nameOf(inFile({row, col}))));
        }
        std::ranges::copy(tiles, rows.addRow().begin());
    }
    if (const auto pair = rows.disagreement()) {
        m_source.fail(disagreementOf(nameOf(inFile(pair->first)), nameOf(inFile(pair->second))));
    }
    return rows.build();
}

Sides sidesWithoutWalls(unsigned walls)
{
    Sides open;
    for (const Direction side :
         {Direction::North, Direction::East, Direction::South, Direction::West}) {
        open = (std::exchange(walls, walls >> 1U) & 1U) == 0 ? open.with(side) : open;
    }
    return open;
}

std::string disagreementOf(const std::string& cell, const std::string& other)
{
    return fmt::format("cells {} and {} disagree about the wall between them", cell, other);
}

} // namespace clew
