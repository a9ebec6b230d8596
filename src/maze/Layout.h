#pragma once

#include "maze/GridKind.h"

namespace clew {

class Mask;

/// A kind of grid at one size: which cells there are, and where they lie in the picture, whose top
/// left corner is (0, 0). A plain Size converts to a layout of squares.
class Layout : public Size {
public:
    /// A side of a cell, with the cell on its right.
    struct Edge {
        Point from;
        Point to;
    };

    Layout(Size size = {}) : Size(size) {}
    Layout(int rowCount, int colCount) : Size{rowCount, colCount} {}
    /// A grid that fixes the length of each row ignores the columns. Throws Error past the size
    /// limits.
    Layout(const GridKind& kind, Size size);

    const GridKind& kind() const { return *m_kind; }
    bool isSquare() const { return m_kind == &squareGrid; }

    int cellsInRow(int row) const
    {
        return m_kind->cellsInRow != nullptr ? m_kind->cellsInRow(row) : cols;
    }
    bool has(Cell cell) const { return contains(cell) && cell.col < cellsInRow(cell.row); }
    /// All the cells that it has.
    Mask mask() const;

    /// The picture's width and height.
    Point extent() const;
    Point centreOf(Cell cell) const { return placed(m_kind->centre(cell)); }
    /// Clockwise.
    PerSide<Point> cornersOf(Cell cell) const;
    Edge edgeOf(Cell cell, Side side) const;
    /// The centre of the arc between two points. Empty if the line between them is straight.
    std::optional<Point> poleOf(Point from, Point to) const;
    /// Halfway along that line.
    Point midway(Point from, Point to) const;
    /// It may lie outside the maze.
    Cell cellAt(Point point) const;

    /// A cell's sides in the order in which a search tries them. Sides to the row above count as
    /// north, and sides to the next column as east. Of two sides to the same row, the eastern one
    /// is first if `order` has east before west.
    PerSide<Side> sidesInOrder(Cell cell, const Order& order) const;
    /// The side of the cell that faces most nearly along `heading`, if any faces that way at all.
    std::optional<Side> sideFacing(Cell cell, Point heading, Sides among) const;

    bool operator==(const Layout& other) const
    {
        return rows == other.rows && cols == other.cols && m_kind == other.m_kind;
    }

private:
    Point placed(Point point) const { return {point.x - m_corner.x, point.y - m_corner.y}; }

    const GridKind* m_kind = &squareGrid;
    Point m_corner; ///< The picture's top left corner, in the GridKind's coordinates.
};

/// Throws Error for any grid but squares. `what` is a plural: "text drawings".
void requireSquare(const Layout& layout, std::string_view what);

} // namespace clew
