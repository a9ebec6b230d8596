#pragma once

#include "ui/model/Document.h"

#include <QPointF>

namespace clew::ui {

/// Turns gestures and keys into edits of the document. Points are those of the maze's Layout.
class Editor : public QObject {
    Q_OBJECT

public:
    enum class Tool { Walls, Mud, Start, Goal };
    /// Toggle erases if the gesture first touches a wall or mud, and draws if it does not.
    enum class Stroke { Toggle, Erase };

    explicit Editor(Document& document);

    bool isOn() const { return m_on; }
    void setOn(bool on);
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);

    void press(QPointF point, Stroke stroke);
    void drag(QPointF point);
    void release();

    /// One side of a cell. wallAt() returns the wall that a click at the point would change.
    struct Wall {
        Cell cell;
        Side side{};
    };
    std::optional<Wall> wallAt(QPointF point) const;
    bool isOnEndpoint(QPointF point) const;

    // Each of these is a whole gesture.
    void toggleWall(Cell cell, Side side);
    void toggleSolid(Cell cell);
    void toggleMud(Cell cell);
    void toggleGoal(Cell cell);
    void placeStart(Cell cell);
    void moveEndsFarthest();
    void openEnds();

signals:
    void changed();
    void gestureEnded();
    void failed(const QString& message);

private:
    enum class Grip { None, Walls, Blocks, Mud, Start, Goal };
    enum class Paint { Undecided, Add, Remove };

    const Maze& maze() const { return m_document.file().maze; }
    Cell cellUnder(QPointF point) const;
    void begin(Grip grip, Cell cell, Paint paint);
    void apply(const QString& name, const std::function<void(Maze&)>& change);
    /// Whether a wall, block or mud that is `present` must change. The first call in a gesture
    /// decides whether the gesture draws or erases.
    bool mustChange(bool present);
    void paintWalls(std::vector<Wall> walls);
    void paintCells(std::vector<Cell> cells);
    void carry(Cell cell);
    void setGoal(Cell cell, Paint paint);

    Document& m_document;
    bool m_on = false;
    Tool m_tool = Tool::Walls;

    Grip m_grip = Grip::None;
    Paint m_paint = Paint::Undecided;
    QPointF m_pressed;
    QPointF m_last;
    Cell m_carried;
    bool m_touched = false; ///< Whether the gesture has touched a wall, or moved its endpoint.
};

} // namespace clew::ui
