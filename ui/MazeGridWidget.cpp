#include "ui/MazeGridWidget.h"

#include "render/Canvas.h"
#include "render/MeshShapes.h"
#include "render/Symbols.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Theme.h"
#include "ui/view/MazeInput.h"
#include "ui/view/Rulers.h"

#include <QPainter>

#include <cmath>

namespace clew::ui {
namespace {

/// At a scale of 125% or 150%, a widget may begin in the middle of a device pixel.
void useDevicePixels(QPainter& painter, double scale)
{
    painter.scale(1 / scale, 1 / scale);
    const QTransform device = painter.deviceTransform();
    painter.translate(std::round(device.dx()) - device.dx(), std::round(device.dy()) - device.dy());
}

/// The cell's floor, enlarged if it is too small to see.
QRectF visibleBox(const Viewport& view, Cell cell, double scale)
{
    const QRectF floor = view.floorOf(cell);
    const double extra = std::max(0.0, (12 * scale - floor.width()) / 2);
    return floor.adjusted(-extra, -extra, extra, extra);
}

/// Whether a cell is highlighted with its own outline instead of a visibleBox().
bool showsOutline(const Viewport& view, double scale)
{
    return !view.layout().isSquare() && view.floorOf({}).width() >= 12 * scale;
}

void paintMeshPosts(QPainter& painter, const Maze& maze, const Viewport& view, const QRect& area,
                    int size)
{
    for (const Cell cell : meshCellsIn(view, area)) {
        const PerSide<Point> corners = maze.layout().cornersOf(cell);
        for (const Side side : maze.passages(cell)) {
            const std::size_t before = (ordinal(side) + corners.size() - 1) % corners.size();
            const Cell beyond = maze.across(cell, side);
            const unsigned onward =
                (ordinal(maze.backOf(cell, side)) + 1) % maze.sidesOf(beyond).count();
            // Both sides that meet at this corner are open, and so is the neighbour's next one.
            if (maze.passages(cell).has(static_cast<Side>(before)) &&
                maze.passages(beyond).has(static_cast<Side>(onward))) {
                const QPointF corner =
                    view.pixelOf(corners[ordinal(side)]) - QPointF(size, size) / 2;
                painter.fillRect(QRect(corner.toPoint(), QSize(size, size)), Qt::gray);
            }
        }
    }
}

} // namespace

MazeGridWidget::MazeGridWidget(Inspection& inspection, Camera& camera, int trackIndex,
                               QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_camera(camera), m_trackIndex(trackIndex)
{
    setObjectName(trackIndex == 0 ? "maze" : "rivalMaze");
    setAccessibleName(trackIndex == 0 ? tr("Maze") : tr("The rival's maze"));
    setAccessibleDescription(tr("Space plays, Left and Right step, and Ctrl with an arrow key "
                                "selects a cell."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    installEventFilter(new MazeInput(*this, inspection, camera));

    const auto repaint = qOverload<>(&QWidget::update);
    connect(&inspection, &Inspection::stepChanged, this, &MazeGridWidget::follow);
    connect(&inspection, &Inspection::stepChanged, this, repaint);
    connect(&inspection, &Inspection::hoverChanged, this, repaint);
    connect(&inspection, &Inspection::selectionChanged, this, repaint);
    connect(&inspection, &Inspection::shadingChanged, this, repaint);
    connect(&inspection.playback(), &Playback::breakpointsChanged, this, repaint);
    connect(&inspection.bench().editor(), &Editor::changed, this, repaint);
    connect(&inspection.bench().document(), &Document::replaced, this,
            [this] { setWallUnderPointer(std::nullopt); });
    connect(&camera, &Camera::changed, this, repaint);
}

Camera::Frame MazeGridWidget::frame() const
{
    const Layout& layout = track().scene().maze().layout();
    const QRect area = rect().marginsRemoved(rulerMargins(*this, layout));
    const double scale = devicePixelRatioF();
    return {layout, QRect(area.topLeft() * scale, area.size().expandedTo({1, 1}) * scale), scale};
}

QPointF MazeGridWidget::gridPoint(QPointF position) const
{
    return viewport().gridPoint(position * devicePixelRatioF());
}

QPointF MazeGridWidget::positionOf(QPointF gridPoint) const
{
    return viewport().pixelOf(pointOf(gridPoint)) / devicePixelRatioF();
}

void MazeGridWidget::zoomBy(double factor)
{
    const QRectF area = frame().area;
    QPointF anchor = area.center();
    if (const auto cell = m_inspection.selected();
        cell && area.contains(viewport().rectOf(*cell).center())) {
        anchor = viewport().rectOf(*cell).center();
    }
    m_camera.zoom(frame(), factor, anchor);
    follow();
}

void MazeGridWidget::setWallUnderPointer(std::optional<Editor::Wall> wall)
{
    if (wall || m_wallUnderPointer) {
        m_wallUnderPointer = wall;
        update();
    }
}

void MazeGridWidget::follow()
{
    if (m_camera.isFollowing() && m_inspection.trackIndex() == m_trackIndex) {
        // In practice mode, a queue's start cell has no ring until the user takes it.
        const auto ringed = m_inspection.currentCellOf(track());
        if (const auto cell =
                ringed ? ringed : currentCell(track().timeline(), track().narration())) {
            m_camera.reveal(frame(), *cell);
        }
    }
}

void MazeGridWidget::paintEvent(QPaintEvent* /*event*/)
{
    const Camera::Frame shown = frame();
    const Viewport view = m_camera.viewOf(shown);
    QPainter painter(this);
    const auto hovered = m_inspection.hovered();
    paintRulers(painter, *this, shown, view, hovered ? hovered : m_inspection.selected());
    painter.setFont(font());
    paintKeyboardFocus(painter, *this, rect());
    useDevicePixels(painter, shown.scale);
    paintMaze(painter, shown, view);
    if (m_inspection.bench().editor().isOn()) {
        paintPosts(painter, shown, view);
    }
    paintPointers(painter, view);
}

void MazeGridWidget::paintMaze(QPainter& painter, const Camera::Frame& frame,
                               const Viewport& view) const
{
    const int margin = qRound(paperMargin * frame.scale);
    const QMargins margins(margin, margin, margin, margin);
    const QRect paper = (view.bounds(frame.layout) & frame.area) + margins;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(Colours::of().paper()));
    painter.drawRoundedRect(paper, margin * 0.8, margin * 0.8);

    // When the whole maze is in view, the markers at its corners may stick out of the paper.
    const QRect area = m_camera.isFitting() ? paper + margins : frame.area;
    painter.setClipRect(area);
    PaintOptions options{.medium = Medium::Screen, .overlay = m_inspection.overlayFor(track())};
    const auto current = m_inspection.currentCellOf(track());
    if (current && !track().isAtEnd()) {
        options.current = current;
    }
    paintScene(painter, track().scene(), view, area, options);
}

/// Draws dots where walls could meet. Without them an empty grid would be a blank sheet.
void MazeGridWidget::paintPosts(QPainter& painter, const Camera::Frame& frame,
                                const Viewport& view) const
{
    if (view.cellSize() < smallestShape) {
        return;
    }
    const Maze& maze = track().scene().maze();
    const int side = std::max(view.wall(), 2);
    if (!maze.isSquare()) {
        paintMeshPosts(painter, maze, view, frame.area, side);
        return;
    }
    const QRect cells = view.cellsIn(frame.area, frame.layout);
    for (Cell cell{std::max(cells.top(), 1), 0}; cell.row <= cells.bottom(); ++cell.row) {
        for (cell.col = std::max(cells.left(), 1); cell.col <= cells.right(); ++cell.col) {
            const Cell across{cell.row - 1, cell.col - 1};
            if (maze.isOpen(cell, Direction::North) && maze.isOpen(cell, Direction::West) &&
                maze.isOpen(across, Direction::South) && maze.isOpen(across, Direction::East)) {
                const QPoint corner = view.floorOf(cell).topLeft().toPoint();
                painter.fillRect(corner.x() - side, corner.y() - side, side, side, Qt::gray);
            }
        }
    }
}

void MazeGridWidget::paintPointers(QPainter& painter, const Viewport& view) const
{
    const double scale = devicePixelRatioF();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : m_inspection.playback().breakpointsFor(track().narration()).cells) {
        if (!view.layout().has(cell)) { // It was set on another grid of the same size.
            continue;
        }
        const QRectF box = visibleBox(view, cell, scale);
        const double side = std::max(box.width() * 0.5, 10 * scale);
        paintBreakpoint(painter, {box.right() - side, box.top(), side, side});
    }
    if (const auto cell = m_inspection.hovered(); cell && !m_wallUnderPointer) {
        QColor tint(pointerColour);
        tint.setAlphaF(0.35F);
        showsOutline(view, scale) ? painter.fillPath(pathOf(outlineOf(view, *cell)), tint)
                                  : painter.fillRect(visibleBox(view, *cell, scale), tint);
    }
    if (const auto cell = m_inspection.highlighted()) {
        showsOutline(view, scale)
            ? paintRingOn(painter, view, *cell, pointerColour)
            : paintRing(painter, visibleBox(view, *cell, scale), pointerColour);
    }
    if (m_wallUnderPointer && m_inspection.bench().editor().isOn()) {
        const auto [cell, side] = *m_wallUnderPointer;
        const auto [from, to] = view.layout().edgeOf(cell, side);
        const Curve wall = curveOf(view, from, to);
        QColor tint(pointerColour);
        tint.setAlphaF(0.55F);
        painter.strokePath(pathOf({&wall, 1}),
                           QPen(tint, view.wall() + 4 * scale, Qt::SolidLine, Qt::RoundCap));
    }
}

} // namespace clew::ui
