#pragma once

#include "maze/Grid.h"
#include "maze/Limits.h"

#include <functional>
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

/// What a new maze is made of: every inner wall, or none.
enum class Fill { Walled, Open };

enum class Ground : std::uint8_t { Floor, Solid };

/// An opening in the outer wall. A search never passes through one.
struct Gap {
    Cell cell;
    Direction side = Direction::North;

    friend auto operator<=>(const Gap&, const Gap&) = default;
};

/// The sides on which an entrance and an exit are opened, for choice.
inline constexpr Order entranceSides = {Direction::West, Direction::North, Direction::South,
                                        Direction::East};
inline constexpr Order exitSides = {Direction::East, Direction::South, Direction::North,
                                    Direction::West};

class Mask;

/// Walls, solid cells, costs, a start and goals. A search's marks are not part of it.
class Maze {
public:
    /// A maze with a closed outer wall and no endpoints. Throws Error past the size limits.
    explicit Maze(Size size, Fill fill = Fill::Walled);

    /// Takes over an array in the grid's layout, keeping only each cell's passages.
    static Maze fromPassages(const Grid& grid, std::vector<Tile> tiles);

    /// A block grid: floor cells that touch are joined. `fillRow` is called for each row in turn.
    static Maze fromBlocks(Size size,
                           const std::function<void(int row, std::span<Ground> cells)>& fillRow);

    const Grid& grid() const { return m_grid; }
    Size size() const { return m_grid.size(); }
    int rows() const { return size().rows; }
    int cols() const { return size().cols; }
    bool contains(Cell cell) const { return size().contains(cell); }

    /// Every tile in the grid's layout. A border tile is solid, and has a side open to mark a gap.
    std::span<const Tile> tiles() const { return m_tiles; }

    /// The sides that lead to another cell.
    Sides passages(Index index) const { return Sides::fromBits(bitsOf(m_tiles[slot(index)])); }
    Sides passages(Cell cell) const { return passages(m_grid.indexOf(cell)); }

    /// Whether there is a passage or a gap on that side.
    bool isOpen(Cell cell, Direction side) const
    {
        return passages(neighbour(cell, side)).has(opposite(side));
    }
    Sides openSides(Cell cell) const;

    /// Makes a passage, or a gap in the outer wall. A solid cell's walls stay closed.
    void open(Cell cell, Direction side);
    void close(Cell cell, Direction side);

    /// Opens or closes the wall between two floor cells, whichever it is not now.
    void toggleWall(Index index, Direction side)
    {
        flip(index, Sides(side).bits());
        flip(m_grid.neighbour(index, side), Sides(opposite(side)).bits());
    }

    /// The gaps at the edge of the grid, in the reading order of their cells.
    std::vector<Gap> gaps() const;
    /// Those that face a cell outside a shape, in the same order. They are only for the eye, and
    /// isOpen() does not count them.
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
    /// The solid cells of a shaped maze are what lies outside it. Any other's are blocks of wall.
    bool isShaped() const { return m_shaped; }
    bool hasBlocks() const { return hasSolidCells() && !m_shaped; }
    bool isOutside(Cell cell) const { return !contains(cell) || (m_shaped && isSolid(cell)); }
    void setShaped() { m_shaped = true; }
    /// Leaves outside the cells that the mask lacks, which must be walled-in plain floor.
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

    /// The same, but an endpoint that moves away takes its gap in the outer wall with it.
    void moveStart(Cell start);
    void moveGoals(std::vector<Cell> goals);
    /// Moves whichever of them are given.
    void moveEndpoints(std::optional<Cell> start, const std::vector<Cell>& goals);

    /// The labs' endpoints: in at the first floor cell, and out at the last.
    void placeLabEndpoints();
    /// The endpoints and the gaps become those of another maze with the same outline.
    void copyEndsOf(const Maze& other);

    bool operator==(const Maze&) const = default;

private:
    Maze(const Grid& grid, std::vector<Tile> tiles);

    void flip(Index index, unsigned bits)
    {
        m_tiles[slot(index)] = static_cast<Tile>(bitsOf(m_tiles[slot(index)]) ^ bits);
    }
    void flipSide(Cell cell, Direction side);
    void requireFloor(Cell cell, std::string_view role) const;
    /// Where another endpoint still stands on the cell, only the gap on the side `own` closes.
    void closeGapsOf(Cell cell, Direction own);

    Grid m_grid;
    std::vector<Tile> m_tiles;
    std::vector<std::uint8_t> m_costs; ///< Empty while every cost is plain.
    std::int64_t m_solidCells = 0;
    std::int64_t m_costlyCells = 0;
    std::optional<Cell> m_start;
    std::vector<Cell> m_goals;
    bool m_shaped = false;
    std::vector<Gap> m_shapeGaps;
};

/// The tiles of a new maze, in the grid's layout.
std::vector<Tile> blankTiles(const Grid& grid, Fill fill, Tile border = Tile{solidBit});

} // namespace clew
