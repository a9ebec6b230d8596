#pragma once

#include "maze/Limits.h"
#include "maze/Mesh.h"

#include <functional>
#include <memory>
#include <span>

namespace clew {

/// One cell of a maze: the Sides that lead to a neighbour, and solidBit. It is an enum because a
/// store to a plain byte might alias anything, which would make the inner loops reload everything.
enum class Tile : std::uint8_t {};

inline constexpr unsigned solidBit = 0x10;

constexpr unsigned bitsOf(Tile tile)
{
    return static_cast<unsigned>(tile);
}

/// Whether a new maze has every inner wall, or none.
enum class Fill { Walled, Open };

enum class Ground : std::uint8_t { Floor, Solid };

/// An opening in the outer wall. A search never passes through one.
struct Gap {
    Cell cell;
    Direction side = Direction::North;

    friend auto operator<=>(const Gap&, const Gap&) = default;
};

/// The sides on which an entrance and an exit are opened, if possible.
inline constexpr Order entranceSides = {Direction::West, Direction::North, Direction::South,
                                        Direction::East};
inline constexpr Order exitSides = {Direction::East, Direction::South, Direction::North,
                                    Direction::West};

class Mask;

/// Walls, solid cells, costs, a start and goals. A search's marks are not part of it. Its grid may
/// be of any GridKind. Code for every grid goes from cell to cell with sidesOf(), passages() and
/// across(). Code that uses neighbour(), opposite() or tiles() is for squares only, and must first
/// call requireSquare().
class Maze {
public:
    /// A maze with a closed outer wall and no endpoints. Throws Error past the size limits.
    explicit Maze(Size size, Fill fill = Fill::Walled);

    /// The same, on any grid.
    static Maze blank(const Layout& layout, Fill fill = Fill::Walled);

    /// Takes over an array in the grid's layout, keeping only each cell's passages.
    static Maze fromPassages(const Grid& grid, std::vector<Tile> tiles);

    /// A block grid: floor cells that touch are joined. `fillRow` is called for each row in turn.
    static Maze fromBlocks(Size size,
                           const std::function<void(int row, std::span<Ground> cells)>& fillRow);

    const Layout& layout() const { return m_layout; }
    bool isSquare() const { return m_mesh == nullptr; }
    /// Only for a maze that is not square.
    const Mesh& mesh() const { return *m_mesh; }

    const Grid& grid() const { return m_grid; }
    Size size() const { return m_grid.size(); }
    int rows() const { return size().rows; }
    int cols() const { return size().cols; }
    bool contains(Cell cell) const { return size().contains(cell); }

    /// Every tile in the grid's layout. A border tile is solid, and has a side open to mark a gap.
    std::span<const Tile> tiles() const { return m_tiles; }

    /// All of a cell's sides, open or not.
    Sides sidesOf(Cell cell) const
    {
        return isSquare() ? Sides::all() : m_mesh->sidesOf(m_grid.indexOf(cell));
    }
    /// The cell on that side, which may lie in the border.
    Index across(Index cell, Side side) const
    {
        return isSquare() ? m_grid.neighbour(cell, side) : m_mesh->across(cell, side);
    }
    Cell across(Cell cell, Side side) const
    {
        return isSquare() ? neighbour(cell, side)
                          : m_grid.cellAt(m_mesh->across(m_grid.indexOf(cell), side));
    }
    /// The side of that cell which leads back.
    Side backOf(Index cell, Side side) const
    {
        return isSquare() ? opposite(side) : m_mesh->backOf(cell, side);
    }
    Side backOf(Cell cell, Side side) const { return backOf(m_grid.indexOf(cell), side); }
    /// The side of `from` on which `to` lies, if the two touch.
    std::optional<Side> sideTo(Cell from, Cell to) const;
    /// "north", "south-west" or "inward".
    std::string_view sideName(Cell cell, Side side) const;

    /// The sides that lead to another cell.
    Sides passages(Index index) const
    {
        return isSquare() ? Sides::fromBits(bitsOf(m_tiles[slot(index)]))
                          : Sides::ofAnyCell(bitsOf(m_ways[slot(index)]));
    }
    Sides passages(Cell cell) const { return passages(m_grid.indexOf(cell)); }

    /// Whether there is a passage on that side, or one of the gaps().
    bool isOpen(Cell cell, Side side) const
    {
        return isSquare() ? passages(neighbour(cell, side)).has(opposite(side))
                          : passages(cell).has(side);
    }
    Sides openSides(Cell cell) const;

    /// Makes a passage, or a gap in the outer wall. A solid cell's walls stay closed.
    void open(Cell cell, Direction side);
    void close(Cell cell, Direction side);

    /// Opens the wall between two floor cells if it is closed, and closes it if it is open.
    void toggleWall(Index index, Side side)
    {
        Tile* tiles = isSquare() ? m_tiles.data() : m_ways.data();
        flip(tiles[slot(across(index, side))], Sides(backOf(index, side)).bits());
        flip(tiles[slot(index)], Sides(side).bits());
    }

    /// The gaps at the edge of a square grid, in the reading order of their cells.
    std::vector<Gap> gaps() const;
    /// The gaps that face a cell outside a shape, and all gaps on other grids, in the same order.
    /// They are only drawn, and isOpen() does not count them.
    const std::vector<Gap>& shapeGaps() const { return m_shapeGaps; }
    /// The sides on which a cell has a gap of either kind.
    Sides gapSides(Cell cell) const;
    /// Does nothing unless it leads from a floor cell to the outside.
    void openGap(Gap gap);
    /// Opens the first of `sides` that is at the edge of the grid, or else the first that faces the
    /// outside. Returns false if none does.
    bool openGapBeside(Cell cell, const Order& sides);

    bool isSolid(Index index) const { return (bitsOf(m_tiles[slot(index)]) & solidBit) != 0; }
    bool isSolid(Cell cell) const { return isSolid(m_grid.indexOf(cell)); }
    bool hasSolidCells() const { return m_solidCells > 0; }
    /// In a shaped maze, solid cells are outside the shape. Otherwise they are blocks of wall.
    bool isShaped() const { return m_shaped; }
    bool hasBlocks() const { return hasSolidCells() && !m_shaped && isSquare(); }
    bool isOutside(Cell cell) const { return !contains(cell) || (isSolid(cell) && !hasBlocks()); }
    void setShaped() { m_shaped = true; }
    /// Removes the cells that are not in the mask. They must be plain floor, with all their walls.
    void cutTo(const Mask& mask);
    /// The floor cells.
    Mask mask() const;
    std::int64_t floorCells() const { return size().cells() - m_solidCells; }

    /// A cell that becomes solid loses its open sides and its cost. One that becomes floor is still
    /// walled in.
    void setGround(Cell cell, Ground ground);

    int cost(Index index) const { return m_costs.empty() ? plainCost : m_costs[slot(index)]; }
    int cost(Cell cell) const { return cost(m_grid.indexOf(cell)); }
    bool hasCosts() const { return m_costlyCells > 0; }
    void setCost(Cell cell, int cost);

    /// A file may give no endpoints. Such a maze can be shown and edited, but not solved.
    bool hasEndpoints() const { return m_start && !m_goals.empty(); }
    bool hasStart() const { return m_start.has_value(); }
    Cell start() const { return m_start.value(); }
    /// In reading order, each once.
    const std::vector<Cell>& goals() const { return m_goals; }
    bool isGoal(Cell cell) const;

    /// These throw Error for a cell that is outside the maze or solid, and leave the walls alone.
    void setStart(std::optional<Cell> start);
    void setGoals(std::vector<Cell> goals);

    /// Like the two above, but also close the gap in the outer wall at an endpoint's old cell.
    void moveStart(Cell start);
    void moveGoals(std::vector<Cell> goals);
    /// Moves the start if one is given, and the goals if any are given.
    void moveEndpoints(std::optional<Cell> start, const std::vector<Cell>& goals);

    /// The labs' endpoints: the first floor cell and the last, unless the grid defines its own.
    void placeLabEndpoints();
    /// Copies the endpoints and the gaps from a maze with the same outline.
    void copyEndsOf(const Maze& other);

    bool operator==(const Maze& other) const;

private:
    Maze(const Grid& grid, std::vector<Tile> tiles);

    static void flip(Tile& tile, unsigned bits) { tile = static_cast<Tile>(bitsOf(tile) ^ bits); }
    void flipSide(Cell cell, Direction side);
    void requireFloor(Cell cell, std::string_view role) const;
    /// Closes a cell's gaps. If another endpoint is still on the cell, closes only the side `own`.
    void closeGapsOf(Cell cell, Direction own);

    Grid m_grid;
    Layout m_layout{m_grid.size()};
    std::vector<Tile> m_tiles;
    // Other cells may have more sides than a tile can hold, so m_tiles keeps only their solidBit.
    std::shared_ptr<const Mesh> m_mesh;
    std::vector<Tile> m_ways;          ///< Their passages.
    std::vector<std::uint8_t> m_costs; ///< Empty while every cost is plain.
    std::int64_t m_solidCells = 0;
    std::int64_t m_costlyCells = 0;
    std::optional<Cell> m_start;
    std::vector<Cell> m_goals;
    bool m_shaped = false;
    std::vector<Gap> m_shapeGaps;
};

/// Throws Error for any grid but squares. `what` is a plural: "text drawings".
inline void requireSquare(const Maze& maze, std::string_view what)
{
    requireSquare(maze.layout(), what);
}

/// The cells of the route that leaves the start by these sides. The start is the first cell.
std::vector<Cell> cellsAlong(const Maze& maze, std::span<const Side> route);

/// The tiles of a new maze, in the grid's layout.
std::vector<Tile> blankTiles(const Grid& grid, Fill fill, Tile border = Tile{solidBit});

} // namespace clew
