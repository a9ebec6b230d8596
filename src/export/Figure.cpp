#include "export/Figure.h"

#include "export/Lettering.h"

#include <QImage>
#include <QPainter>

#include <cmath>

namespace clew {
namespace {

/// QPainter draws nothing beyond about 32,000 pixels.
constexpr int widestTile = 16'384;
constexpr int narrowestTitle = 240;
constexpr int unitsForAnyWall = 20;

Medium mediumFor(PictureFormat format, double cellSize)
{
    if (isDrawing(format)) {
        return Medium::Vector;
    }
    // Such small cells are only for people to look at, so the endpoints are enlarged.
    const bool distant = cellSize < (format == PictureFormat::Gif ? smallestShape : 1);
    return distant ? Medium::Screen : Medium::Pixels;
}

} // namespace

int longerSideOf(const Layout& layout)
{
    return static_cast<int>(std::ceil(std::max(layout.extent().x, layout.extent().y)));
}

Snapshot::Snapshot(const Subject& subject, const Progress& progress)
{
    if (subject.step == 0) {
        m_opening = subject.plan.opening();
        return;
    }
    m_replay.emplace(subject.plan);
    if (!subject.step) {
        m_replay->advanceToEnd(progress);
        return;
    }
    m_replay->advanceTo(*subject.step, progress);
    if (step() == subject.step) {
        m_current = currentCell(m_replay->timeline(), subject.plan.narration);
    }
}

Figure::Figure(const Layout& maze, const PictureOptions& options) : m_title(oneLine(options.title))
{
    double cell =
        Viewport(options.cellSize.value_or(defaultCellSize(maze, options.format))).cellSize();
    // A wall is a whole number of units, so a chosen wall width needs more units to a cell.
    const int fewestUnits = options.wallShare ? unitsForAnyWall : smallestShape;
    if (isDrawing(options.format) && cell < fewestUnits) {
        m_scale = cell / fewestUnits;
        cell = fewestUnits;
    }
    m_options = {.medium = mediumFor(options.format, cell), .colouring = options.colouring};

    // With one pixel for each wall or corridor, other programs expect the maze with no margin.
    const bool bare = m_options.medium == Medium::Pixels && cell <= 2 && m_title.isEmpty();
    const int margin = bare ? 0 : std::max(8, static_cast<int>(cell / 2));
    const QSize body = Viewport(cell, {}, options.wallShare).bounds(maze).size();
    const int width = std::max(body.width(), m_title.isEmpty() ? 0 : narrowestTitle);
    const int heading = m_title.isEmpty() ? 0 : std::clamp(width / 16, 32, 400);
    m_titleBox = QRect(margin, margin / 2, width, heading);
    m_view =
        Viewport(cell, {margin + (width - body.width()) / 2, margin + heading}, options.wallShare)
            .of(maze);
    m_size = QSize(width + 2 * margin, body.height() + heading + 2 * margin);
}

QSize Figure::shownSize() const
{
    return (m_size * m_scale).expandedTo({1, 1});
}

bool Figure::isFlat() const
{
    return m_options.medium == Medium::Pixels && m_title.isEmpty() && m_view.wall() > 0 &&
           m_view.cellSize() < smallestShape && m_view.layout().isSquare();
}

void Figure::paintArea(QPainter& painter, const QRect& area, const Scene& scene,
                       const PaintOptions& options) const
{
    const Colours& colours = Colours::of(options.colouring);
    painter.fillRect(area, QColor(colours.paper()));
    if (!m_title.isEmpty() && m_titleBox.intersects(area)) {
        writeLine(painter, m_titleBox, m_title,
                  {.size = m_titleBox.height() * 0.55,
                   .weight = Weight::Bold,
                   .align = Qt::AlignHCenter,
                   .colour = colours.wall});
    }
    paintScene(painter, scene, m_view, area, options);
}

void Figure::paint(QPainter& painter, const Scene& scene, std::optional<Cell> current,
                   const Progress& progress) const
{
    PaintOptions options = m_options;
    options.current = current;
    options.progress = progress;
    paintArea(painter, {{}, m_size}, scene, options);
}

void Figure::paintInto(QImage& image, QPoint corner, const Scene& scene,
                       std::optional<Cell> current) const
{
    PaintOptions options = m_options;
    options.current = current;
    for (int left = 0; left < image.width(); left += widestTile) {
        QImage tile(image.bits() + left * sizeof(QRgb), std::min(widestTile, image.width() - left),
                    image.height(), image.bytesPerLine(), image.format());
        const QRect area(corner + QPoint(left, 0), tile.size());
        QPainter painter(&tile);
        painter.translate(-area.topLeft());
        paintArea(painter, area, scene, options);
    }
}

} // namespace clew
