#pragma once

#include "render/ShapeBatch.h"

namespace clew {

/// The mark whose line joins two cells that touch on these sides, or None.
inline Mark lineBetween(Look here, Side side, Look there, Side back)
{
    const Mark mark = markOf(here);
    const bool linked = linkOf(here) == side || linkOf(there) == back;
    return (mark == Mark::Path || mark == Mark::Carving) && markOf(there) == mark && linked
               ? mark
               : Mark::None;
}

/// Paints the symbols and numbers in large cells, which are the same on every grid.
class CellSymbols {
public:
    CellSymbols(QPainter& painter, const Scene& scene, const Viewport& view, const CellFills& fills,
                const PaintOptions& options);

    double floorSize() const { return m_floorSize; }
    bool dotsRoute() const;
    /// Whether the exit is drawn as a tile with a white margin. In a file this is so until a run
    /// reaches it, because a photocopier or a program could mistake a dark cell that touches its
    /// walls for a wall.
    bool hasWhiteMargin(Cell goal) const;
    QRectF tileOf(Cell goal) const;

    /// Does nothing unless the cell is mud.
    void addMud(Cell cell);
    void addDot(const QRectF& floor) { m_batch.stamp(m_dot, floor); }
    /// The overlay's number, or else the symbol of a mark that no line shows.
    void addMark(Cell cell, bool onLine);
    /// Call it at the end of a layer.
    void flush() { m_batch.flush(); }
    /// The last layer: the endpoints that are in view, and the faults.
    void finish(const std::function<bool(Cell)>& shows);

private:
    Index indexOf(Cell cell) const { return m_maze.grid().indexOf(cell); }
    /// In pixels, such that the widest number fits a cell.
    int numberSize() const;
    bool showsNumber(Cell cell) const;
    void paintNumber(Cell cell) const;

    QPainter& m_painter;
    const Scene& m_scene;
    const Maze& m_maze;
    const Viewport& m_view;
    const CellFills& m_fills;
    const PaintOptions& m_options;
    const Colours& m_colours;
    ShapeBatch m_batch;
    double m_floorSize;
    bool m_showsNumbers;
    Symbol m_mud;
    Symbol m_dot;
    std::array<Symbol, markCount> m_symbols;
    std::vector<Cell> m_faults;
};

} // namespace clew
