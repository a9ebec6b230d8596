#include "render/MeshShapes.h"

#include "render/Canvas.h"
#include "render/CellSymbols.h"
#include "render/Raster.h"

#include <QPainter>

#include <cmath>

namespace clew {
namespace {

/// Paints each cell as its outline, layer by layer.
class MeshPainter {
public:
    MeshPainter(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
                const PaintOptions& options)
        : m_scene(scene), m_maze(scene.maze()), m_view(view), m_options(options),
          m_colours(Colours::of(options.colouring)),
          m_detailed(options.medium == Medium::Vector || view.cellSize() >= smallestShape),
          m_fills(scene, m_colours, options.overlay,
                  m_detailed ? CellFills::Detail::Full : CellFills::Detail::Tiny),
          m_symbols(painter, scene, view, m_fills, options), m_cells(meshCellsIn(view, area))
    {
    }

    void paintGround(Canvas& canvas)
    {
        paintFills(canvas);
        if (m_detailed) {
            paintOverFills(canvas);
        }
        paintWalls(canvas);
        if (m_detailed && !m_symbols.dotsRoute()) {
            forEachLink([&](Point centre, Point door, Mark mark) {
                canvas.stroke(curveOf(m_view, centre, door), pathWidth(m_symbols.floorSize()),
                              m_colours.stroke(mark));
            });
            canvas.endLayer();
        }
    }

    void paintSymbols()
    {
        if (!m_detailed) {
            return;
        }
        forEachCell(0.7, 0.8, [&](Cell cell, Index) { m_symbols.addMud(cell); });
        m_symbols.flush();
        if (m_symbols.dotsRoute()) {
            const QPointF half = QPointF(m_symbols.floorSize(), m_symbols.floorSize()) / 2;
            forEachLink([&](Point centre, Point door, Mark /*mark*/) {
                for (const Point dot : {centre, door}) {
                    m_symbols.addDot({m_view.pixelOf(dot) - half, m_view.pixelOf(dot) + half});
                }
            });
            m_symbols.flush();
        }
        forEachCell(0.8, 1, [&](Cell cell, Index index) {
            m_symbols.addMark(cell, !lineSides(index).empty());
        });
        m_symbols.finish([this](Cell cell) { return shows(cell); });
    }

private:
    bool shows(Cell cell) const { return std::ranges::binary_search(m_cells, cell); }
    Look lookAt(Index cell) const { return m_scene.looks()[slot(cell)]; }

    /// Visits each floor cell, and reports progress from `from` to `to`.
    template <typename Visit>
    void forEachCell(double from, double to, Visit visit) const
    {
        for (std::size_t place = 0; place < m_cells.size(); ++place) {
            if (const Index index = m_maze.grid().indexOf(m_cells[place]); !m_maze.isSolid(index)) {
                visit(m_cells[place], index);
            }
            if (place % 4096 == 0) {
                m_options.progress(from + (to - from) * place / m_cells.size());
            }
        }
    }

    void paintFills(Canvas& canvas)
    {
        forEachCell(0, 0.2, [&](Cell cell, Index index) {
            if (const QRgb fill = m_fills.of(index); fill != m_colours.paper()) {
                canvas.fill(outlineOf(m_view, cell), fill);
            }
        });
        canvas.endLayer();
        if (m_detailed && m_options.medium != Medium::Vector) {
            smoothDoors(canvas);
        }
    }

    /// Smooths the jagged edge of a fill along each open side, where no wall hides it.
    void smoothDoors(Canvas& canvas)
    {
        forEachCell(0.2, 0.2, [&](Cell cell, Index index) {
            for (const Side side : m_maze.passages(index)) {
                if (const QRgb fill = m_fills.of(index);
                    fill < m_fills.of(m_maze.across(index, side))) {
                    canvas.stroke(outlineOf(m_view, cell)[ordinal(side)], 1.2, fill);
                }
            }
        });
    }

    /// A mud cell keeps a rim of the mud colour, so that the search's colour is not mixed with it.
    void paintOverFills(Canvas& canvas)
    {
        const auto patch = [&](Cell cell, double scale, QRgb colour) {
            const PerSide<Curve> outline = outlineOf(m_view, cell, scale);
            canvas.fill(outline, colour);
            for (const Curve& side : outline) {
                if (m_options.medium != Medium::Vector) {
                    canvas.stroke(side, 1.2, colour);
                }
            }
        };
        forEachCell(0.2, 0.3, [&](Cell cell, Index index) {
            if (m_maze.cost(index) > plainCost && m_fills.clean(index) != m_colours.paper()) {
                patch(cell, 1 - 2 * mudRim, m_fills.clean(index));
            }
        });
        canvas.endLayer();
        constexpr double clearScale = 0.72;
        for (const Cell goal : m_maze.goals()) {
            if (shows(goal)) {
                patch(goal, m_symbols.hasWhiteMargin(goal) ? clearScale : 1, m_colours.goal);
            }
        }
        canvas.endLayer();
    }

    void paintWalls(Canvas& canvas)
    {
        // On screen, walls that take up half the pixels would hide a search's colours.
        const double width = m_options.medium == Medium::Screen && !m_detailed
                                 ? std::min(1.0, 0.18 * m_view.cellSize() - 0.1)
                                 : m_view.wall();
        forEachCell(0.3, 0.6, [&](Cell cell, Index index) {
            Sides walls;
            for (const Side side : m_maze.mesh().sidesOf(index).without(m_maze.passages(index))) {
                // Of two cells, the later one paints the wall between them.
                const Index beyond = m_maze.across(index, side);
                if (m_maze.isSolid(beyond) ? !m_maze.gapSides(cell).has(side) : beyond < index) {
                    walls = walls.with(side);
                }
            }
            if (walls.empty()) {
                return;
            }
            const PerSide<Point> corners = m_maze.layout().cornersOf(cell);
            for (const Side side : walls) {
                const std::size_t next = ordinal(side) + 1 < corners.size() ? ordinal(side) + 1 : 0;
                canvas.stroke(curveOf(m_view, corners[ordinal(side)], corners[next]), width,
                              m_colours.wall);
            }
        });
        canvas.endLayer();
    }

    /// The sides through which the line of the path or the stack leaves a cell.
    Sides lineSides(Index cell) const
    {
        Sides sides;
        if (markOf(lookAt(cell)) >= Mark::Carving) {
            for (const Side side : m_maze.mesh().sidesOf(cell)) {
                if (lineBetween(lookAt(cell), side, lookAt(m_maze.across(cell, side)),
                                m_maze.backOf(cell, side)) != Mark::None) {
                    sides = sides.with(side);
                }
            }
        }
        return sides;
    }

    /// Calls `visit(centre, door, mark)` for each cell's half of each piece of that line.
    template <typename Visit>
    void forEachLink(Visit visit) const
    {
        const Layout& layout = m_maze.layout();
        forEachCell(0.6, 0.7, [&](Cell cell, Index index) {
            for (const Side side : lineSides(index)) {
                const auto [from, to] = layout.edgeOf(cell, side);
                visit(layout.centreOf(cell), layout.midway(from, to), markOf(lookAt(index)));
            }
        });
    }

    const Scene& m_scene;
    const Maze& m_maze;
    const Viewport& m_view;
    const PaintOptions& m_options;
    const Colours& m_colours;
    bool m_detailed; ///< Whether cells have room for lines and symbols.
    CellFills m_fills;
    CellSymbols m_symbols;
    std::vector<Cell> m_cells;
};

} // namespace

std::vector<Cell> meshCellsIn(const Viewport& view, const QRect& area)
{
    // Every GridKind stays within these limits, so cells out of view can be skipped in jumps.
    constexpr double cellReach = 1.5;
    constexpr double longestPitch = 2;
    const Layout& layout = view.layout();
    const QPointF first = view.gridPoint(area.topLeft());
    const QPointF last = view.gridPoint(area.bottomRight() + QPoint(1, 1));
    std::vector<Cell> cells;
    for (Cell cell; cell.row < layout.rows; ++cell.row) {
        const int end = layout.cellsInRow(cell.row);
        for (cell.col = 0; cell.col < end; ++cell.col) {
            const Point at = layout.centreOf(cell);
            const double away =
                std::max({first.x() - at.x, at.x - last.x(), first.y() - at.y, at.y - last.y()});
            if (away <= cellReach) {
                cells.push_back(cell);
            } else {
                cell.col += static_cast<int>((away - cellReach) / longestPitch);
            }
        }
    }
    return cells;
}

void paintMesh(QPainter& painter, const Scene& scene, const Viewport& view, const QRect& area,
               const PaintOptions& options)
{
    const QRgb paper = Colours::of(options.colouring).paper();
    // In cells of two pixels, slanted walls are only noise, and slow to paint.
    if (options.medium == Medium::Screen ? view.cellSize() < 3 : view.wall() == 0) {
        painter.drawImage(area.topLeft(), rasterise(scene, view, area, options));
        return;
    }
    MeshPainter mesh(painter, scene, view, area, options);
    if (options.medium == Medium::Vector) {
        VectorCanvas canvas(painter);
        painter.fillRect(area, QColor(paper));
        mesh.paintGround(canvas);
    } else {
        QImage image = blankImage(area.size());
        image.fill(paper);
        PixelCanvas canvas(image, area.topLeft());
        mesh.paintGround(canvas);
        painter.drawImage(area.topLeft(), image);
    }
    mesh.paintSymbols();
}

} // namespace clew
