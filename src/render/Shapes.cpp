#include "render/Shapes.h"

#include "render/CellSymbols.h"

#include <QPainter>

#include <cmath>

namespace clew {
namespace {

/// Calls `emitRun(first, last, value)` for each stretch of equal values from `first` to `last`.
template <typename ValueAt, typename EmitRun>
void forEachRun(int first, int last, ValueAt valueAt, EmitRun emitRun)
{
    for (int end = first; first <= last; first = ++end) {
        const auto value = valueAt(first);
        while (end < last && valueAt(end + 1) == value) {
            ++end;
        }
        emitRun(first, end, value);
    }
}

class ShapePainter {
public:
    ShapePainter(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options)
        : m_scene(scene), m_maze(scene.maze()), m_view(view), m_options(options),
          m_batch(painter, options.medium), m_colours(Colours::of(options.colouring)),
          m_fills(scene, m_colours, options.overlay, CellFills::Detail::Full),
          m_symbols(painter, scene, view, m_fills, options),
          m_cells(view.cellsIn(area, m_maze.size()))
    {
    }

    void paintFills()
    {
        for (int row = m_cells.top(); row <= m_cells.bottom(); ++row) {
            const auto fillAt = [&](int col) { return m_fills.of(indexOf({row, col})); };
            forEachRun(m_cells.left(), m_cells.right(), fillAt, [&](int from, int to, QRgb fill) {
                if (fill != m_colours.paper()) {
                    m_batch.fill(groundOf({row, from}) | groundOf({row, to}), fill);
                }
            });
            reportRow(row, 0, 0.2);
        }
        m_batch.flush();
        if (m_maze.hasCosts()) {
            paintOverMud();
        }
        forEachGoal([&](Cell goal) {
            if (m_scene.mark(goal) == Mark::Fault) {
                return;
            }
            m_batch.fill(m_symbols.hasWhiteMargin(goal) ? m_symbols.tileOf(goal) : groundOf(goal),
                         m_colours.goal);
        });
        m_batch.flush();
    }

    void paintWalls()
    {
        const auto bar = [&](Cell from, Cell to) {
            const QPointF half = QPointF(m_view.wall(), m_view.wall()) / 2;
            m_batch.line(m_view.floorOf(from).topLeft() - half, m_view.floorOf(to).topLeft() - half,
                         m_view.wall(), m_colours.wall);
        };
        for (int row = m_cells.top(); row <= m_cells.bottom() + 1; ++row) {
            const auto wallAt = [&](int col) {
                return showsWall(m_maze, {row, col}, Direction::North);
            };
            forEachRun(m_cells.left(), m_cells.right(), wallAt, [&](int from, int to, bool wall) {
                if (wall) {
                    bar({row, from}, {row, to + 1});
                }
            });
            reportRow(row, 0.2, 0.4);
        }
        for (int col = m_cells.left(); col <= m_cells.right() + 1; ++col) {
            const auto wallAt = [&](int row) {
                return showsWall(m_maze, {row, col}, Direction::West);
            };
            forEachRun(m_cells.top(), m_cells.bottom(), wallAt, [&](int from, int to, bool wall) {
                if (wall) {
                    bar({from, col}, {to + 1, col});
                }
            });
            m_options.progress(0.4 + 0.2 * (col - m_cells.left()) / m_cells.width());
        }
        m_batch.flush();
    }

    /// A line through the middle of each pair of cells that are linked on the path or the stack.
    void paintPathLine()
    {
        const double width = pathWidth(floorSize());
        const bool dotted = m_symbols.dotsRoute();
        const auto bar = [&](Cell from, Cell to, Mark mark) {
            if (mark != Mark::None && dotted) {
                const int halves = 2 * (to.row - from.row + to.col - from.col);
                const QPointF pitch =
                    (m_view.floorOf(to).topLeft() - m_view.floorOf(from).topLeft()) / halves;
                for (int half = 0; half <= halves; ++half) {
                    m_symbols.addDot(m_view.floorOf(from).translated(half * pitch));
                }
            } else if (mark != Mark::None) {
                m_batch.line(m_view.floorOf(from).center(), m_view.floorOf(to).center(), width,
                             m_colours.stroke(mark));
            }
        };
        for (int row = m_cells.top(); row <= m_cells.bottom(); ++row) {
            const auto markAt = [&](int col) { return lineMark({row, col}, Direction::East); };
            forEachRun(m_cells.left() - 1, m_cells.right(), markAt,
                       [&](int from, int to, Mark mark) { bar({row, from}, {row, to + 1}, mark); });
        }
        for (int col = m_cells.left(); col <= m_cells.right(); ++col) {
            const auto markAt = [&](int row) { return lineMark({row, col}, Direction::South); };
            forEachRun(m_cells.top() - 1, m_cells.bottom(), markAt,
                       [&](int from, int to, Mark mark) { bar({from, col}, {to + 1, col}, mark); });
        }
        m_batch.flush();
        m_symbols.flush();
    }

    void paintMudSymbols()
    {
        forEachCell(0.6, 0.7, [&](Cell cell) { m_symbols.addMud(cell); });
        m_symbols.flush();
    }

    void paintSymbols()
    {
        forEachCell(0.7, 1, [&](Cell cell) { m_symbols.addMark(cell, isOnLine(cell)); });
        m_symbols.finish([this](Cell cell) { return shows(cell); });
    }

private:
    double floorSize() const { return m_view.cellSize() - m_view.wall(); }

    /// A mud cell keeps a rim of the mud colour, so that the search's colour is not mixed with it.
    void paintOverMud()
    {
        const double rim = std::round(floorSize() * mudRim);
        forEachCell(0.2, 0.2, [&](Cell cell) {
            if (const Index index = indexOf(cell);
                m_maze.cost(index) > plainCost && m_fills.clean(index) != m_colours.paper()) {
                m_batch.fill(m_view.floorOf(cell).adjusted(rim, rim, -rim, -rim),
                             m_fills.clean(index));
            }
        });
        m_batch.flush();
    }

    /// The area of a cell's fill. At the edge of the maze it includes the whole outer wall.
    QRectF groundOf(Cell cell) const
    {
        const int before = m_view.wall() / 2;
        const int after = m_view.wall() - before;
        return m_view.rectOf(cell).adjusted(
            cell.col == 0 ? -before : 0, cell.row == 0 ? -before : 0,
            cell.col == m_maze.cols() - 1 ? after : 0, cell.row == m_maze.rows() - 1 ? after : 0);
    }

    bool isOnLine(Cell cell) const
    {
        return m_scene.mark(cell) >= Mark::Carving &&
               std::ranges::any_of(
                   compass, [&](Direction side) { return lineMark(cell, side) != Mark::None; });
    }

    /// Reports the progress of a layer that runs from `from` to `to`.
    void reportRow(int row, double from, double to) const
    {
        m_options.progress(from + (to - from) * (row - m_cells.top()) / m_cells.height());
    }

    Index indexOf(Cell cell) const { return m_maze.grid().indexOf(cell); }
    bool shows(Cell cell) const { return m_cells.contains(cell.col, cell.row); }

    Mark lineMark(Cell cell, Direction side) const
    {
        return lineBetween(m_scene.look(cell), side, m_scene.look(neighbour(cell, side)),
                           opposite(side));
    }

    template <typename Visit>
    void forEachCell(double from, double to, Visit visit) const
    {
        for (int row = m_cells.top(); row <= m_cells.bottom(); ++row) {
            for (int col = m_cells.left(); col <= m_cells.right(); ++col) {
                visit(Cell{row, col});
            }
            reportRow(row, from, to);
        }
    }

    template <typename Visit>
    void forEachGoal(Visit visit) const
    {
        for (const Cell goal : m_maze.goals()) {
            if (shows(goal)) {
                visit(goal);
            }
        }
    }

    const Scene& m_scene;
    const Maze& m_maze;
    const Viewport& m_view;
    const PaintOptions& m_options;
    ShapeBatch m_batch;
    const Colours& m_colours;
    CellFills m_fills;
    CellSymbols m_symbols;
    QRect m_cells;
};

} // namespace

void paintShapes(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options)
{
    const Colours& colours = Colours::of(options.colouring);
    ShapePainter shapes(painter, scene, view, area, options);
    painter.fillRect(area, QColor(colours.paper()));
    shapes.paintFills();
    shapes.paintWalls();
    if (scene.maze().hasCosts()) {
        shapes.paintMudSymbols();
    }
    shapes.paintPathLine();
    shapes.paintSymbols();
}

} // namespace clew
