#include "ui/view/MazeInput.h"

#include "ui/Strings.h"

#include <QApplication>
#include <QGestureEvent>
#include <QMenu>
#include <QMouseEvent>

#include <cmath>

namespace clew::ui {

std::optional<Direction> arrowOf(int key)
{
    switch (key) {
    case Qt::Key_Up:
        return Direction::North;
    case Qt::Key_Down:
        return Direction::South;
    case Qt::Key_Right:
        return Direction::East;
    case Qt::Key_Left:
        return Direction::West;
    default:
        return std::nullopt;
    }
}

MazeInput::MazeInput(MazeGridWidget& widget, Inspection& inspection, Camera& camera)
    : QObject(&widget), m_widget(widget), m_inspection(inspection), m_camera(camera)
{
    widget.grabGesture(Qt::PinchGesture);
}

bool MazeInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::MouseButtonRelease:
        release();
        point(static_cast<QMouseEvent&>(*event).position());
        return true;
    case QEvent::Leave:
        m_inspection.hover(std::nullopt);
        m_widget.setWallUnderPointer(std::nullopt);
        return false;
    case QEvent::FocusIn:
        m_inspection.setTrackIndex(m_widget.trackIndex());
        return false;
    case QEvent::Wheel: {
        constexpr double eighthsOfADegreeToDouble = 360; // Three notches.
        const auto& wheel = static_cast<QWheelEvent&>(*event);
        zoom(std::exp2(wheel.angleDelta().y() / eighthsOfADegreeToDouble), wheel.position());
        return true;
    }
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(*event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            zoom(1 + pinch.value(), pinch.position());
            return true;
        }
        return false;
    case QEvent::Gesture:
        if (const auto* pinch = static_cast<QPinchGesture*>(
                static_cast<QGestureEvent&>(*event).gesture(Qt::PinchGesture))) {
            zoom(pinch->scaleFactor(), m_widget.mapFromGlobal(pinch->centerPoint()));
        }
        return true;
    case QEvent::ContextMenu:
        showMenu(static_cast<QContextMenuEvent&>(*event));
        return true;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (const auto action = actionFor(static_cast<QKeyEvent&>(*event))) {
            if (event->type() == QEvent::KeyPress) {
                action();
            }
            event->accept();
            return true;
        }
        return false;
    default:
        return false;
    }
}

std::optional<Cell> MazeInput::cellAt(QPointF position) const
{
    const QPointF pixel = position * m_widget.devicePixelRatioF();
    if (!QRectF(m_widget.frame().area).contains(pixel)) {
        return std::nullopt;
    }
    return m_widget.viewport().cellAt(pixel);
}

void MazeInput::press(const QMouseEvent& event)
{
    release();
    m_last = event.position();
    m_inspection.setTrackIndex(m_widget.trackIndex());
    if (event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::ControlModifier)) {
        m_drag = Drag::Pan;
    } else if (editor().isOn() && cellAt(m_last)) {
        m_drag = Drag::Edit;
        editor().press(m_widget.gridPoint(m_last), event.button() == Qt::RightButton
                                                       ? Editor::Stroke::Erase
                                                       : Editor::Stroke::Toggle);
    } else if (event.button() == Qt::LeftButton) {
        m_drag = Drag::Click;
    }
}

void MazeInput::move(const QMouseEvent& event)
{
    if (event.buttons() == Qt::NoButton && m_drag != Drag::Click) {
        release(); // Another window may have received the release event.
    }
    const QPointF position = event.position();
    if (m_drag == Drag::Click &&
        (position - m_last).manhattanLength() >= QApplication::startDragDistance()) {
        m_drag = Drag::Pan;
    }
    if (m_drag == Drag::Pan) {
        const QPointF moved = position - std::exchange(m_last, position);
        m_camera.pan(m_widget.frame(), moved * m_widget.devicePixelRatioF());
    } else if (m_drag == Drag::Edit) {
        editor().drag(m_widget.gridPoint(position));
    }
    point(position);
}

void MazeInput::release()
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Edit) {
        editor().release();
    } else if (drag == Drag::Click) {
        m_inspection.click(cellAt(m_last));
    }
}

void MazeInput::point(QPointF position)
{
    const QPointF point = m_widget.gridPoint(position);
    const bool editing = editor().isOn() && cellAt(position);
    const bool grabs = editing && editor().isOnEndpoint(point);
    const bool drawsWalls = editing && !grabs && m_drag == Drag::None &&
                            editor().tool() == Editor::Tool::Walls && !maze().hasBlocks();
    m_inspection.hover(m_drag == Drag::Pan || m_drag == Drag::Edit ? std::nullopt
                                                                   : cellAt(position));
    m_widget.setWallUnderPointer(drawsWalls ? editor().wallAt(point) : std::nullopt);
    if (m_drag == Drag::Pan && !m_camera.isFitting()) {
        m_widget.setCursor(Qt::ClosedHandCursor);
    } else if (editing) {
        m_widget.setCursor(grabs ? Qt::SizeAllCursor : Qt::CrossCursor);
    } else {
        m_widget.unsetCursor();
    }
}

void MazeInput::zoom(double factor, QPointF position)
{
    m_camera.zoom(m_widget.frame(), factor, position * m_widget.devicePixelRatioF());
    point(position);
}

void MazeInput::showMenu(const QContextMenuEvent& event)
{
    const bool byMouse = event.reason() == QContextMenuEvent::Mouse;
    const auto cell = byMouse ? cellAt(event.pos()) : m_inspection.selected();
    if (editor().isOn() || !cell || !maze().layout().has(*cell)) {
        return;
    }
    Playback& playback = m_inspection.playback();
    auto* menu = new QMenu(&m_widget);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* pause = menu->addAction(tr("&Pause at %1").arg(qstr(*cell)), this,
                                     [&playback, cell] { playback.toggleBreakpoint(*cell); });
    pause->setCheckable(true);
    pause->setChecked(playback.breakpointsFor(m_widget.track().narration()).cells.contains(*cell));
    menu->addAction(tr("&What Happens Here"), this, [this, cell] { m_inspection.select(cell); });
    emit m_inspection.cellMenuOpening(menu, *cell);
    menu->popup(event.globalPos());
}

std::function<void()> MazeInput::actionFor(const QKeyEvent& event)
{
    const auto modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const bool editing = editor().isOn();
    if (const auto side = arrowOf(event.key())) {
        if (modifiers == Qt::ControlModifier || (editing && modifiers == Qt::NoModifier)) {
            return [this, side] { moveCursor(*side); };
        }
        if (editing && modifiers == Qt::ShiftModifier) {
            return [this, side] { toggleWall(sideToward(*side)); };
        }
    }
    // A cell may have more sides than there are arrow keys, so number keys choose sides too.
    if (const auto number = static_cast<unsigned>(event.key() - Qt::Key_1);
        editing && number < mostSides && !maze().isSquare() &&
        (modifiers & ~Qt::ShiftModifier) == Qt::NoModifier) {
        return [this, number] { toggleWall(static_cast<Side>(number)); };
    }
    static const std::map<int, void (Editor::*)(Cell)> edits = {{Qt::Key_M, &Editor::toggleMud},
                                                                {Qt::Key_S, &Editor::placeStart},
                                                                {Qt::Key_G, &Editor::toggleGoal},
                                                                {Qt::Key_B, &Editor::toggleSolid}};
    if (const auto edit = edits.find(event.key());
        editing && modifiers == Qt::NoModifier && edit != edits.end()) {
        return [this, edit] { (editor().*edit->second)(cursor()); };
    }
    return {};
}

/// The selected cell. If there is none, selects the run's current cell, or else the start.
Cell MazeInput::cursor() const
{
    if (!m_inspection.selected()) {
        const Track& track = m_widget.track();
        const Cell start = maze().hasStart() ? maze().start() : Cell();
        m_inspection.select(currentCell(track.timeline(), track.narration()).value_or(start));
    }
    return *m_inspection.selected();
}

std::optional<Side> MazeInput::sideToward(Direction arrow) const
{
    const Cell step = neighbour({}, arrow);
    return maze().layout().sideFacing(cursor(), {1.0 * step.col, 1.0 * step.row},
                                      maze().sidesOf(cursor()));
}

void MazeInput::toggleWall(std::optional<Side> side)
{
    if (side && maze().sidesOf(cursor()).has(*side)) {
        editor().toggleWall(cursor(), *side);
    }
}

void MazeInput::moveCursor(Direction arrow)
{
    const bool moves = m_inspection.selected().has_value();
    Cell next = cursor();
    if (moves && !maze().layout().kind().curved) {
        next = neighbour(next, arrow);
    } else if (const auto side = sideToward(arrow); moves && side) {
        next = maze().across(next, *side);
    }
    if (maze().layout().has(next)) {
        m_inspection.select(next);
        m_camera.reveal(m_widget.frame(), next);
    }
}

} // namespace clew::ui
