#include "render/CellSymbols.h"

#include <QPainter>

#include <cmath>

namespace clew {

CellSymbols::CellSymbols(QPainter& painter, const Scene& scene, const Viewport& view,
                         const CellFills& fills, const PaintOptions& options)
    : m_painter(painter), m_scene(scene), m_maze(scene.maze()), m_view(view), m_fills(fills),
      m_options(options), m_colours(Colours::of(options.colouring)),
      m_batch(painter, options.medium), m_floorSize(view.floorOf({}).width()),
      m_showsNumbers(options.overlay.kind == Overlay::Kind::Heat && numberSize() >= 8),
      m_mud(mudSymbol(m_floorSize, m_colours)), m_dot(dotSymbol(m_floorSize, m_colours))
{
    if (m_showsNumbers) {
        QFont font = painter.font();
        font.setPixelSize(numberSize());
        painter.setFont(font);
    }
    for (std::size_t place = 0; place < m_symbols.size(); ++place) {
        m_symbols[place] = markSymbol(m_floorSize, static_cast<Mark>(place), m_colours);
    }
}

bool CellSymbols::dotsRoute() const
{
    // Dots of a pixel or two would look like a finer grid when the picture is read back.
    return (m_options.routeLine == RouteLine::Dotted ||
            m_options.colouring == Colouring::BlackAndWhite) &&
           (m_options.medium == Medium::Vector || m_floorSize >= smallestOutline);
}

bool CellSymbols::hasWhiteMargin(Cell goal) const
{
    return m_options.medium != Medium::Screen && m_scene.mark(goal) == Mark::None &&
           !showsNumber(goal);
}

QRectF CellSymbols::tileOf(Cell goal) const
{
    const double inset = std::round(m_floorSize * 0.17);
    return m_view.floorOf(goal).adjusted(inset, inset, -inset, -inset);
}

void CellSymbols::addMud(Cell cell)
{
    if (m_maze.cost(cell) > plainCost) {
        m_batch.stamp(m_mud, m_view.floorOf(cell));
        paintCost(m_painter, m_view.floorOf(cell), m_maze.cost(cell), m_colours);
    }
}

void CellSymbols::addMark(Cell cell, bool onLine)
{
    const Mark mark = m_scene.mark(cell);
    if (showsNumber(cell)) {
        paintNumber(cell);
    } else if (mark >= Mark::Visited && mark != Mark::Fault && !onLine) {
        m_batch.stamp(m_symbols[static_cast<std::size_t>(mark)], m_view.floorOf(cell));
    } else if (mark == Mark::Fault) {
        m_faults.push_back(cell);
    }
}

void CellSymbols::finish(const std::function<bool(Cell)>& shows)
{
    // A fault's cross replaces an endpoint's own symbol.
    const auto keepsSymbol = [&](Cell end) {
        return shows(end) && m_scene.mark(end) != Mark::Fault;
    };
    flush();
    for (const Cell goal : m_maze.goals()) {
        const QRectF tile = hasWhiteMargin(goal) ? tileOf(goal) : m_view.floorOf(goal);
        // In a smaller tile the white outline would leave hardly any red.
        const bool roomy = !hasWhiteMargin(goal) || tile.width() >= 10;
        if (keepsSymbol(goal) && (!m_showsNumbers || m_fills.numberAt(indexOf(goal)) == noNumber) &&
            roomy) {
            paintGoal(m_painter, tile, m_colours);
        }
    }
    if (m_maze.hasStart() && keepsSymbol(m_maze.start())) {
        paintStart(m_painter, m_view.floorOf(m_maze.start()), m_colours);
    }
    for (const Cell cell : m_faults) {
        paintMarkSymbol(m_painter, m_view.floorOf(cell), Mark::Fault, m_colours);
    }
}

int CellSymbols::numberSize() const
{
    const auto digits = static_cast<double>(std::to_string(m_options.overlay.highest).size());
    return static_cast<int>(m_view.rectOf({}).width() * std::min(0.45, 1.25 / digits));
}

bool CellSymbols::showsNumber(Cell cell) const
{
    return m_showsNumbers && m_fills.numberAt(indexOf(cell)) != noNumber &&
           !(m_maze.hasStart() && cell == m_maze.start()) && m_scene.mark(cell) != Mark::Fault;
}

void CellSymbols::paintNumber(Cell cell) const
{
    const QRectF floor = m_view.floorOf(cell);
    const QString text = QString::number(m_fills.numberAt(indexOf(cell)));
    const bool goal = m_maze.isGoal(cell);
    // Without a pen, text has no size.
    m_painter.setPen(QColor(goal ? m_colours.paper() : m_colours.wall));
    if (m_scene.mark(cell) >= Mark::Carving) { // Keeps the path's line off the digits.
        const QRectF box = m_painter.boundingRect(floor, Qt::AlignCenter, text);
        m_painter.fillRect(box.adjusted(-2, 0, 2, 0) & floor,
                           QColor(goal ? m_colours.goal : m_fills.clean(indexOf(cell))));
    }
    m_painter.drawText(floor, Qt::AlignCenter, text);
}

} // namespace clew
