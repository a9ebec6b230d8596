#pragma once

#include "ui/MazeGridWidget.h"

class QContextMenuEvent;

namespace clew::ui {

std::optional<Direction> arrowOf(int key);

/// Handles the mouse, the touchpad and the keys over a maze: zoom, pan, select and edit.
class MazeInput : public QObject {
    Q_OBJECT

public:
    MazeInput(MazeGridWidget& widget, Inspection& inspection, Camera& camera);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { None, Click, Pan, Edit };

    Editor& editor() const { return m_inspection.bench().editor(); }
    std::optional<Cell> cellAt(QPointF position) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release();
    void point(QPointF position);
    void zoom(double factor, QPointF position);
    void showMenu(const QContextMenuEvent& event);
    /// The action for a key. Empty if the window should handle the key.
    std::function<void()> actionFor(const QKeyEvent& event);
    Cell cursor() const;
    const Maze& maze() const { return m_widget.track().scene().maze(); }
    /// The side of the cursor's cell that an arrow key points at.
    std::optional<Side> sideToward(Direction arrow) const;
    void toggleWall(std::optional<Side> side);
    void moveCursor(Direction arrow);

    MazeGridWidget& m_widget;
    Inspection& m_inspection;
    Camera& m_camera;
    Drag m_drag = Drag::None;
    QPointF m_last;
};

} // namespace clew::ui
