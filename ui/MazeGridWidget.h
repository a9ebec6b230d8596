#pragma once

#include "ui/model/Inspection.h"
#include "ui/view/Camera.h"

#include <QWidget>

namespace clew::ui {

/// Paints one run's cells and walls. MazeInput gives it its mouse and its keys.
class MazeGridWidget : public QWidget {
    Q_OBJECT

public:
    MazeGridWidget(Inspection& inspection, Camera& camera, int trackIndex,
                   QWidget* parent = nullptr);

    int trackIndex() const { return m_trackIndex; }
    const Track& track() const { return m_inspection.playback().track(m_trackIndex); }

    /// These two are in device pixels.
    Camera::Frame frame() const;
    Viewport viewport() const { return m_camera.viewOf(frame()); }
    /// From a point of the widget to one of the maze's Layout, and back.
    QPointF gridPoint(QPointF position) const;
    QPointF positionOf(QPointF gridPoint) const;

    /// About the selected cell if it is in view, and otherwise about the middle.
    void zoomBy(double factor);
    /// Lights the wall that a click would change.
    void setWallUnderPointer(std::optional<Editor::Wall> wall);

    QSize sizeHint() const override { return {640, 520}; }
    QSize minimumSizeHint() const override { return {160, 140}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void paintMaze(QPainter& painter, const Camera::Frame& frame, const Viewport& view) const;
    void paintPosts(QPainter& painter, const Camera::Frame& frame, const Viewport& view) const;
    void paintPointers(QPainter& painter, const Viewport& view) const;

    Inspection& m_inspection;
    Camera& m_camera;
    int m_trackIndex;
    std::optional<Editor::Wall> m_wallUnderPointer;
};

} // namespace clew::ui
