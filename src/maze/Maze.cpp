#include "maze/Maze.h"

#include "maze/Error.h"
#include "maze/Mask.h"
#include "platform/LargePages.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace clew {
namespace {

Grid checkedGrid(Size size)
{
    return Grid(checkedSize(size.rows, size.cols));
}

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

Maze Maze::blank(const Layout& layout, Fill fill)
{
    if (layout.isSquare()) {
        return Maze(layout, fill);
    }
    Maze maze(layout);
    maze.m_layout = layout;
    maze.m_mesh = std::make_shared<const Mesh>(layout);
    maze.m_ways = platform::largeArray(maze.m_grid.length(), Tile{});
    maze.cutTo(layout.mask());
    for (int row = 0; row < layout.rows && fill == Fill::Open; ++row) {
        for (int col = 0; col < layout.cols; ++col) {
            for (const Side side : maze.sidesOf({row, col})) {
                if (maze.contains(maze.across(Cell{row, col}, side))) {
                    maze.open({row, col}, side);
                }
            }
        }
    }
    return maze;
}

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

std::optional<Side> Maze::sideTo(Cell from, Cell to) const
{
    if (isSquare()) {
        return sideBetween(from, to);
    }
    return contains(from) && contains(to)
               ? m_mesh->sideBetween(m_grid.indexOf(from), m_grid.indexOf(to))
               : std::nullopt;
}

std::string_view Maze::sideName(Cell cell, Side side) const
{
    return m_layout.kind().neighbours(cell)[ordinal(side)].way;
}

Sides Maze::openSides(Cell cell) const
{
    Sides sides;
    for (const Side side : sidesOf(cell)) {
        if (isOpen(cell, side)) {
            sides = sides.with(side);
        }
    }
    return sides;
}

void Maze::flipSide(Cell cell, Direction side)
{
    const Cell beyond = across(cell, side);
    if (contains(beyond)) {
        toggleWall(m_grid.indexOf(cell), side);
    } else if (isSquare()) {
        flip(m_tiles[slot(m_grid.indexOf(beyond))], Sides(opposite(side)).bits());
    } else {
        openGap({cell, side});
    }
}

void Maze::open(Cell cell, Direction side)
{
    const Cell beyond = across(cell, side);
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
        std::erase(m_shapeGaps, Gap{across(cell, side), backOf(cell, side)});
    }
}

std::vector<Gap> Maze::gaps() const
{
    std::vector<Gap> found;
    forEachOuterSide(size(), [&](Cell cell, Direction side) {
        if (isSquare() && isOpen(cell, side)) {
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
    const Cell beyond = across(gap.cell, gap.side);
    if (isSquare() && !contains(beyond)) {
        open(gap.cell, gap.side);
    } else if (isOutside(beyond) && !isSolid(gap.cell) && !gapSides(gap.cell).has(gap.side)) {
        m_shapeGaps.insert(std::ranges::upper_bound(m_shapeGaps, gap), gap);
    }
}

bool Maze::openGapBeside(Cell cell, const Order& sides)
{
    const PerSide<Side> ways = m_layout.sidesInOrder(cell, sides);
    const Side* side =
        std::ranges::find_if(ways, [&](Side way) { return !contains(across(cell, way)); });
    if (side == ways.end()) {
        side = std::ranges::find_if(ways, [&](Side way) { return isOutside(across(cell, way)); });
    }
    if (side != ways.end()) {
        openGap({cell, *side});
    }
    return side != ways.end();
}

void Maze::cutTo(const Mask& mask)
{
    const Mask outside = mask.inverted();
    for (const auto [row, first, end] : outside.spans()) {
        std::fill_n(&m_tiles[slot(m_grid.indexOf({row, first}))], end - first, Tile{solidBit});
    }
    m_solidCells = outside.cells();
    m_shaped = hasSolidCells() && m_layout.kind().takesShapes();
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
    if (isSolid(cell) == (ground == Ground::Solid) || sidesOf(cell).empty()) {
        return;
    }
    for (const Side side : sidesOf(cell)) {
        close(cell, side);
    }
    setCost(cell, plainCost);
    flip(m_tiles[slot(m_grid.indexOf(cell))], solidBit);
    m_solidCells += ground == Ground::Solid ? 1 : -1;
}

void Maze::setCost(Cell cell, int newCost)
{
    if (newCost < plainCost || newCost > maxCost) {
        throw Error(fmt::format("{} cannot cost {}: a cost must be from {} to {}", toString(cell),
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
    if (!m_layout.has(cell)) {
        throw Error(fmt::format("the {} {} is outside the maze, whose row {} ends at column {}",
                                role, toString(cell), cell.row, m_layout.cellsInRow(cell.row) - 1));
    }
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
        if ((isSquare() && side == own) || (m_start != cell && !isGoal(cell))) {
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
    const GridKind::Ends ends =
        m_layout.kind().ends != nullptr
            ? m_layout.kind().ends(size())
            : GridKind::Ends{cellOf(*std::ranges::find_if(m_tiles, isFloor)),
                             cellOf(*std::find_if(m_tiles.rbegin(), m_tiles.rend(), isFloor))};
    setStart(ends.start);
    setGoals({ends.goal});
    openGapBeside(start(), entranceSides);
    openGapBeside(m_goals[0], exitSides);
}

void Maze::copyEndsOf(const Maze& other)
{
    if (isSquare()) {
        forEachOuterSide(size(), [&](Cell cell, Direction side) {
            other.isOpen(cell, side) ? open(cell, side) : close(cell, side);
        });
    }
    m_shapeGaps = other.m_shapeGaps;
    m_start = other.m_start;
    m_goals = other.m_goals;
}

bool Maze::operator==(const Maze& other) const
{
    // The mesh and the counts follow from these.
    const auto partsOf = [](const Maze& maze) {
        return std::tie(maze.m_layout, maze.m_start, maze.m_goals, maze.m_shaped, maze.m_shapeGaps,
                        maze.m_tiles, maze.m_ways, maze.m_costs);
    };
    return partsOf(*this) == partsOf(other);
}

std::vector<Cell> cellsAlong(const Maze& maze, std::span<const Side> route)
{
    std::vector<Cell> cells{maze.start()};
    for (const Side side : route) {
        cells.push_back(maze.across(cells.back(), side));
    }
    return cells;
}

} // namespace clew
