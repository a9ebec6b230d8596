#include "render/Shapes.h"

#include "render/ShapeBatch.h"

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
        : m_painter(painter), m_scene(scene), m_maze(scene.maze()), m_view(view),
          m_options(options), m_batch(painter, options.medium),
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
            m_batch.fill(standsClear(goal) ? tileOf(goal) : groundOf(goal), m_colours.goal);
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
        // Dots of a pixel or two would be taken for a finer grid when the picture is read back.
        const bool dotted = (m_options.routeLine == RouteLine::Dotted ||
                             m_options.colouring == Colouring::BlackAndWhite) &&
                            (m_options.medium == Medium::Vector || floorSize() >= smallestOutline);
        m_dot = dotSymbol(floorSize(), m_colours);
        const auto bar = [&](Cell from, Cell to, Mark mark) {
            if (mark != Mark::None && dotted) {
                const int halves = 2 * (to.row - from.row + to.col - from.col);
                const QPointF pitch =
                    (m_view.floorOf(to).topLeft() - m_view.floorOf(from).topLeft()) / halves;
                for (int half = 0; half <= halves; ++half) {
                    m_batch.stamp(m_dot, m_view.floorOf(from).translated(half * pitch));
                }
            } else if (mark != Mark::None) {
                m_batch.line(m_view.floorOf(from).center(), m_view.floorOf(to).center(), width,
                             m_colours.ink(mark));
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
    }

    void paintMudSymbols()
    {
        m_mud = mudSymbol(floorSize(), m_colours);
        forEachCell(0.6, 0.7, [&](Cell cell) {
            if (m_maze.cost(cell) > plainCost) {
                m_batch.stamp(m_mud, m_view.floorOf(cell));
                paintCost(m_painter, m_view.floorOf(cell), m_maze.cost(cell), m_colours);
            }
        });
        m_batch.flush();
    }

    void paintSymbols()
    {
        for (std::size_t place = 0; place < m_symbols.size(); ++place) {
            m_symbols[place] = markSymbol(floorSize(), static_cast<Mark>(place), m_colours);
        }
        forEachCell(0.7, 1, [&](Cell cell) {
            const Mark mark = m_scene.mark(cell);
            if (showsFigure(cell)) {
                paintFigure(cell, m_fills.figure(indexOf(cell)));
            } else if (mark >= Mark::Visited && mark != Mark::Fault && !isOnLine(cell)) {
                m_batch.stamp(m_symbols[static_cast<std::size_t>(mark)], m_view.floorOf(cell));
            } else if (mark == Mark::Fault) {
                m_faults.push_back(cell);
            }
        });
        m_batch.flush();
        forEachGoal([&](Cell goal) {
            const QRectF tile = standsClear(goal) ? tileOf(goal) : m_view.floorOf(goal);
            // In a smaller tile the white outline would leave hardly any red.
            const bool roomy = !standsClear(goal) || tile.width() >= 10;
            if ((!m_figures || m_fills.figure(indexOf(goal)) == noNumber) && roomy) {
                paintGoal(m_painter, tile, m_colours);
            }
        });
        if (m_maze.hasStart() && shows(m_maze.start())) {
            paintStart(m_painter, m_view.floorOf(m_maze.start()), m_colours);
        }
        for (const Cell cell : m_faults) { // Last, so that not even an endpoint hides one.
            paintMarkSymbol(m_painter, m_view.floorOf(cell), Mark::Fault, m_colours);
        }
    }

private:
    double floorSize() const { return m_view.cellSize() - m_view.wall(); }

    /// Mud keeps a rim of its own colour, so that neither it nor the search is a blend.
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

    /// What a cell's fill covers: at the edge of the maze, the whole thickness of the outer wall.
    QRectF groundOf(Cell cell) const
    {
        const int before = m_view.wall() / 2;
        const int after = m_view.wall() - before;
        return m_view.rectOf(cell).adjusted(
            cell.col == 0 ? -before : 0, cell.row == 0 ? -before : 0,
            cell.col == m_maze.cols() - 1 ? after : 0, cell.row == m_maze.rows() - 1 ? after : 0);
    }

    /// In a file, a dark cell that touched its walls could be taken for more wall, by a photocopier
    /// or by a program. So until a run reaches it, the exit has paper all round.
    bool standsClear(Cell goal) const
    {
        return m_options.medium != Medium::Screen && m_scene.mark(goal) == Mark::None &&
               !showsFigure(goal);
    }

    QRectF tileOf(Cell goal) const
    {
        const double inset = std::round(floorSize() * 0.17);
        return m_view.floorOf(goal).adjusted(inset, inset, -inset, -inset);
    }

    bool showsFigure(Cell cell) const
    {
        return m_figures && m_fills.figure(indexOf(cell)) != noNumber &&
               !(m_maze.hasStart() && cell == m_maze.start()) && m_scene.mark(cell) != Mark::Fault;
    }

    bool isOnLine(Cell cell) const
    {
        return m_scene.mark(cell) >= Mark::Carving &&
               std::ranges::any_of(
                   compass, [&](Direction side) { return lineMark(cell, side) != Mark::None; });
    }

    /// For a layer that takes the work from the share `from` to the share `to`.
    void reportRow(int row, double from, double to) const
    {
        m_options.progress(from + (to - from) * (row - m_cells.top()) / m_cells.height());
    }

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
        // Without a pen, text has no size.
        m_painter.setPen(QColor(goal ? m_colours.paper() : m_colours.wall));
        if (m_scene.mark(cell) >= Mark::Carving) { // Keeps the path's line out of the figures.
            const QRectF box = m_painter.boundingRect(floor, Qt::AlignCenter, text);
            m_painter.fillRect(box.adjusted(-2, 0, 2, 0) & floor,
                               QColor(goal ? m_colours.goal : m_fills.clean(indexOf(cell))));
        }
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

    QPainter& m_painter;
    const Scene& m_scene;
    const Maze& m_maze;
    const Viewport& m_view;
    const PaintOptions& m_options;
    ShapeBatch m_batch;
    const Colours& m_colours;
    CellFills m_fills;
    QRect m_cells;
    bool m_figures;
    Symbol m_mud;
    Symbol m_dot;
    std::array<Symbol, markCount> m_symbols;
    std::vector<Cell> m_faults;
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
    if (options.current) {
        paintRing(painter, view.floorOf(*options.current), colours.current);
    }
}

} // namespace clew
