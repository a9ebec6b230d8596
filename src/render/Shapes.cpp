#include "render/Shapes.h"

#include "render/Symbols.h"

#include <QPainter>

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
        : m_painter(painter), m_scene(scene), m_maze(scene.maze()), m_view(view),
          m_colours(Colours::of(options.colouring)),
          m_fills(scene, m_colours, options.overlay, CellFills::Detail::Full),
          m_cells(view.cellsIn(area, m_maze.size())),
          m_figures(options.overlay.kind == Overlay::Kind::Heat &&
                    figureSize(options.overlay.highest) >= 8)
    {
        QFont font = painter.font();
        font.setPixelSize(std::max(8, figureSize(options.overlay.highest)));
        if (m_figures) {
            painter.setFont(font);
        }
    }

    void paintFills() const
    {
        for (int row = m_cells.top(); row <= m_cells.bottom(); ++row) {
            const auto fillAt = [&](int col) { return m_fills.of(indexOf({row, col})); };
            forEachRun(m_cells.left(), m_cells.right(), fillAt, [&](int from, int to, QRgb fill) {
                if (fill != m_colours.paper()) {
                    m_painter.fillRect(m_view.rectOf({row, from}) | m_view.rectOf({row, to}),
                                       QColor(fill));
                }
            });
        }
        forEachGoal(
            [&](Cell goal) { m_painter.fillRect(m_view.rectOf(goal), QColor(m_colours.goal)); });
    }

    void paintWalls() const
    {
        const auto bar = [&](Cell from, Cell to) {
            const QPointF thickness(m_view.wall(), m_view.wall());
            m_painter.fillRect(
                QRectF(m_view.floorOf(from).topLeft() - thickness, m_view.floorOf(to).topLeft()),
                QColor(m_colours.wall));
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
        }
    }

    /// A line through the middle of each pair of cells that are linked on the path or the stack.
    void paintPathLine() const
    {
        const double half = pathWidth(m_view.cellSize() - m_view.wall()) / 2;
        const auto bar = [&](Cell from, Cell to, Mark mark) {
            if (mark != Mark::None) {
                const QRectF middles(m_view.floorOf(from).center(), m_view.floorOf(to).center());
                m_painter.fillRect(middles.adjusted(-half, -half, half, half),
                                   QColor(m_colours.ink(mark)));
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
    }

    void paintMudSymbols() const
    {
        forEachCell([&](Cell cell) {
            if (m_maze.cost(cell) > plainCost) {
                paintMud(m_painter, m_view.floorOf(cell), m_maze.cost(cell), m_colours);
            }
        });
    }

    void paintSymbols() const
    {
        const auto isStart = [&](Cell cell) { return m_maze.hasStart() && cell == m_maze.start(); };
        forEachCell([&](Cell cell) {
            const Mark mark = m_scene.mark(cell);
            if (const auto figure = m_fills.figure(indexOf(cell));
                m_figures && figure != noNumber && !isStart(cell) && mark != Mark::Fault) {
                paintFigure(cell, figure);
            } else if (mark != Mark::None) {
                paintMarkSymbol(m_painter, m_view.floorOf(cell), mark, m_colours);
            }
        });
        forEachGoal([&](Cell goal) {
            if (!m_figures || m_fills.figure(indexOf(goal)) == noNumber) {
                paintGoal(m_painter, m_view.floorOf(goal), m_colours);
            }
        });
        if (m_maze.hasStart() && shows(m_maze.start())) {
            paintStart(m_painter, m_view.floorOf(m_maze.start()), m_colours);
        }
    }

private:
    Index indexOf(Cell cell) const { return m_maze.grid().indexOf(cell); }
    bool shows(Cell cell) const { return m_cells.contains(cell.col, cell.row); }

    /// In pixels, such that the widest number fits a cell.
    int figureSize(std::uint32_t highest) const
    {
        const auto digits = static_cast<double>(std::to_string(highest).size());
        return static_cast<int>(m_view.cellSize() * std::min(0.45, 1.25 / digits));
    }

    void paintFigure(Cell cell, std::uint32_t figure) const
    {
        const QRectF floor = m_view.floorOf(cell);
        const QString text = QString::number(figure);
        const bool goal = m_maze.isGoal(cell);
        if (m_scene.mark(cell) >= Mark::Carving) { // Keeps the path's line out of the figures.
            const QRectF box = m_painter.boundingRect(floor, Qt::AlignCenter, text);
            m_painter.fillRect(box & floor,
                               QColor(goal ? m_colours.goal : m_fills.of(indexOf(cell))));
        }
        m_painter.setPen(QColor(goal ? m_colours.paper() : m_colours.wall));
        m_painter.drawText(floor, Qt::AlignCenter, text);
    }

    /// The mark whose line joins a cell to its neighbour, or None.
    Mark lineMark(Cell cell, Direction side) const
    {
        const Look here = m_scene.look(cell);
        const Look there = m_scene.look(neighbour(cell, side));
        const Mark mark = markOf(here);
        const bool linked = linkOf(here) == side || linkOf(there) == opposite(side);
        return (mark == Mark::Path || mark == Mark::Carving) && markOf(there) == mark && linked
                   ? mark
                   : Mark::None;
    }

    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        for (int row = m_cells.top(); row <= m_cells.bottom(); ++row) {
            for (int col = m_cells.left(); col <= m_cells.right(); ++col) {
                visit(Cell{row, col});
            }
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

    QPainter& m_painter;
    const Scene& m_scene;
    const Maze& m_maze;
    const Viewport& m_view;
    const Colours& m_colours;
    CellFills m_fills;
    QRect m_cells;
    bool m_figures;
};

} // namespace

void paintShapes(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                 const PaintOptions& options)
{
    const Colours& colours = Colours::of(options.colouring);
    const ShapePainter shapes(painter, scene, view, area, options);
    painter.fillRect(area, QColor(colours.paper()));
    shapes.paintFills();
    shapes.paintWalls();
    if (scene.maze().hasCosts()) {
        shapes.paintMudSymbols();
    }
    shapes.paintPathLine();
    shapes.paintSymbols();
    if (options.current) {
        paintRing(painter, view.floorOf(*options.current), colours.current);
    }
}

} // namespace clew
