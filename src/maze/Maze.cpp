#include "maze/Maze.h"

#include "maze/Error.h"
#include "maze/Mask.h"
#include "platform/LargePages.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

Grid checkedGrid(Size size)
{
    return Grid(checkedSize(size.rows, size.cols));
}

/// Calls `visit` with every side of the outer wall.
template <typename Visit>
void forEachOuterSide(Size size, Visit visit)
{
    for (int col = 0; col < size.cols; ++col) {
        visit(Cell{0, col}, Direction::North);
        visit(Cell{size.rows - 1, col}, Direction::South);
    }
    for (int row = 0; row < size.rows; ++row) {
        visit(Cell{row, 0}, Direction::West);
        visit(Cell{row, size.cols - 1}, Direction::East);
    }
}

} // namespace

std::vector<Tile> blankTiles(const Grid& grid, Fill fill, Tile border)
{
    const Sides open = fill == Fill::Open ? Sides::all() : Sides();
    auto tiles = platform::largeArray(grid.length(), static_cast<Tile>(open.bits()));
    grid.fillBorder(tiles, border);
    forEachOuterSide(grid.size(), [&](Cell cell, Direction side) {
        Tile& tile = tiles[slot(grid.indexOf(cell))];
        tile = static_cast<Tile>(bitsOf(tile) & ~Sides(side).bits());
    });
    return tiles;
}

Maze::Maze(Size size, Fill fill) : m_grid(checkedGrid(size)), m_tiles(blankTiles(m_grid, fill)) {}

Maze::Maze(const Grid& grid, std::vector<Tile> tiles) : m_grid(grid), m_tiles(std::move(tiles)) {}

Maze Maze::fromPassages(const Grid& grid, std::vector<Tile> tiles)
{
    for (Tile& tile : tiles) {
        tile = static_cast<Tile>(bitsOf(tile) & Sides::all().bits());
    }
    grid.fillBorder(tiles, Tile{solidBit});
    return {grid, std::move(tiles)};
}

Maze Maze::fromBlocks(Size size, const std::function<void(int, std::span<Ground>)>& fillRow)
{
    Maze maze(size);
    std::vector<Ground> cells(static_cast<std::size_t>(size.cols));
    for (int row = 0; row < size.rows; ++row) {
        fillRow(row, cells);
        Tile* tiles = &maze.m_tiles[slot(maze.m_grid.indexOf({row, 0}))];
        std::ranges::transform(cells, tiles, [](Ground ground) {
            return ground == Ground::Solid ? Tile{solidBit} : Tile{};
        });
        maze.m_solidCells += std::ranges::count(cells, Ground::Solid);
    }
    const auto stride = static_cast<std::ptrdiff_t>(maze.m_grid.stride());
    const auto floor = [](Tile tile) { return (bitsOf(tile) & solidBit) == 0 ? 1U : 0U; };
    for (int row = 0; row < size.rows; ++row) {
        Tile* tile = &maze.m_tiles[slot(maze.m_grid.indexOf({row, 0}))];
        for (int col = 0; col < size.cols; ++col, ++tile) {
            const unsigned sides = floor(tile[-stride]) | floor(tile[stride]) << 1U |
                                   floor(tile[1]) << 2U | floor(tile[-1]) << 3U;
            *tile = static_cast<Tile>(bitsOf(*tile) | sides * floor(*tile));
        }
    }
    return maze;
}

Sides Maze::openSides(Cell cell) const
{
    Sides sides;
    for (const Direction side : compass) {
        if (isOpen(cell, side)) {
            sides = sides.with(side);
        }
    }
    return sides;
}

void Maze::flipSide(Cell cell, Direction side)
{
    const Cell beyond = neighbour(cell, side);
    if (contains(beyond)) {
        toggleWall(m_grid.indexOf(cell), side);
    } else {
        flip(m_grid.indexOf(beyond), Sides(opposite(side)).bits());
    }
}

void Maze::open(Cell cell, Direction side)
{
    const Cell beyond = neighbour(cell, side);
    if (!isOpen(cell, side) && !isSolid(cell) && !(contains(beyond) && isSolid(beyond))) {
        flipSide(cell, side);
    }
}

void Maze::close(Cell cell, Direction side)
{
    if (isOpen(cell, side)) {
        flipSide(cell, side);
    } else if (!m_shapeGaps.empty()) {
        std::erase(m_shapeGaps, Gap{cell, side});
        std::erase(m_shapeGaps, Gap{neighbour(cell, side), opposite(side)});
    }
}

std::vector<Gap> Maze::gaps() const
{
    std::vector<Gap> found;
    forEachOuterSide(size(), [&](Cell cell, Direction side) {
        if (isOpen(cell, side)) {
            found.push_back({cell, side});
        }
    });
    std::ranges::sort(found);
    return found;
}

Sides Maze::gapSides(Cell cell) const
{
    Sides sides = openSides(cell).without(passages(cell));
    for (const Gap gap : std::ranges::equal_range(m_shapeGaps, cell, {}, &Gap::cell)) {
        sides = sides.with(gap.side);
    }
    return sides;
}

void Maze::openGap(Gap gap)
{
    const Cell beyond = neighbour(gap.cell, gap.side);
    if (!contains(beyond)) {
        open(gap.cell, gap.side);
    } else if (isOutside(beyond) && !isSolid(gap.cell) && !gapSides(gap.cell).has(gap.side)) {
        m_shapeGaps.insert(std::ranges::upper_bound(m_shapeGaps, gap), gap);
    }
}

bool Maze::openGapBeside(Cell cell, const Order& sides)
{
    auto side =
        std::ranges::find_if(sides, [&](Direction way) { return !contains(neighbour(cell, way)); });
    if (side == sides.end()) {
        side = std::ranges::find_if(sides,
                                    [&](Direction way) { return isOutside(neighbour(cell, way)); });
    }
    if (side != sides.end()) {
        openGap({cell, *side});
    }
    return side != sides.end();
}

void Maze::cutTo(const Mask& mask)
{
    const Mask outside = mask.inverted();
    for (const auto [row, first, end] : outside.spans()) {
        std::fill_n(&m_tiles[slot(m_grid.indexOf({row, first}))], end - first, Tile{solidBit});
    }
    m_solidCells = outside.cells();
    m_shaped = hasSolidCells();
}

Mask Maze::mask() const
{
    Mask floor(size());
    for (int row = 0; row < rows(); ++row) {
        floor.addRow(row, [&](int col) { return !isSolid(Cell{row, col}); });
    }
    return floor;
}

void Maze::setGround(Cell cell, Ground ground)
{
    if (isSolid(cell) == (ground == Ground::Solid)) {
        return;
    }
    for (const Direction side : compass) {
        close(cell, side);
    }
    setCost(cell, plainCost);
    flip(m_grid.indexOf(cell), solidBit);
    m_solidCells += ground == Ground::Solid ? 1 : -1;
}

void Maze::setCost(Cell cell, int newCost)
{
    if (newCost < plainCost || newCost > maxCost) {
        throw Error(fmt::format("{} cannot cost {}: costs run from {} to {}", toString(cell),
                                newCost, plainCost, maxCost));
    }
    const int oldCost = cost(cell);
    if (newCost == oldCost || isSolid(cell)) {
        return;
    }
    if (m_costs.empty()) {
        m_costs = platform::largeArray<std::uint8_t>(m_grid.length(), plainCost);
    }
    m_costs[slot(m_grid.indexOf(cell))] = static_cast<std::uint8_t>(newCost);
    m_costlyCells += (newCost != plainCost ? 1 : 0) - (oldCost != plainCost ? 1 : 0);
    if (m_costlyCells == 0) {
        m_costs.clear();
    }
}

bool Maze::isGoal(Cell cell) const
{
    return std::ranges::binary_search(m_goals, cell);
}

void Maze::requireFloor(Cell cell, std::string_view role) const
{
    requireInside(size(), cell, role);
    if (isOutside(cell)) {
        throw Error(fmt::format("the {} {} is outside the shape; choose a cell within it", role,
                                toString(cell)));
    }
    if (isSolid(cell)) {
        throw Error(
            fmt::format("the {} {} is inside a wall; choose an open cell", role, toString(cell)));
    }
}

void Maze::setStart(std::optional<Cell> start)
{
    if (start) {
        requireFloor(*start, "start");
    }
    m_start = start;
}

void Maze::setGoals(std::vector<Cell> goals)
{
    for (const Cell goal : goals) {
        requireFloor(goal, "goal");
    }
    std::ranges::sort(goals);
    goals.erase(std::unique(goals.begin(), goals.end()), goals.end());
    m_goals = std::move(goals);
}

void Maze::closeGapsOf(Cell cell, Direction own)
{
    for (const Direction side : gapSides(cell)) {
        if (side == own || (m_start != cell && !isGoal(cell))) {
            close(cell, side);
        }
    }
}

void Maze::moveStart(Cell start)
{
    const std::optional<Cell> old = m_start;
    setStart(start);
    if (old && old != start) {
        closeGapsOf(*old, Direction::West);
    }
}

void Maze::moveGoals(std::vector<Cell> goals)
{
    const std::vector<Cell> old = m_goals;
    setGoals(std::move(goals));
    for (const Cell goal : old) {
        if (!isGoal(goal)) {
            closeGapsOf(goal, Direction::East);
        }
    }
}

void Maze::moveEndpoints(std::optional<Cell> start, const std::vector<Cell>& goals)
{
    if (start) {
        moveStart(*start);
    }
    if (!goals.empty()) {
        moveGoals(goals);
    }
}

void Maze::placeLabEndpoints()
{
    const auto isFloor = [](Tile tile) { return (bitsOf(tile) & solidBit) == 0; };
    const auto cellOf = [&](const Tile& tile) {
        return m_grid.cellAt(static_cast<Index>(&tile - m_tiles.data()));
    };
    setStart(cellOf(*std::ranges::find_if(m_tiles, isFloor)));
    setGoals({cellOf(*std::find_if(m_tiles.rbegin(), m_tiles.rend(), isFloor))});
    openGapBeside(start(), entranceSides);
    openGapBeside(m_goals[0], exitSides);
}

void Maze::copyEndsOf(const Maze& other)
{
    forEachOuterSide(size(), [&](Cell cell, Direction side) {
        other.isOpen(cell, side) ? open(cell, side) : close(cell, side);
    });
    m_shapeGaps = other.m_shapeGaps;
    m_start = other.m_start;
    m_goals = other.m_goals;
}

} // namespace clew
