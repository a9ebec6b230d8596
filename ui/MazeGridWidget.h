#pragma once

#include "ui/model/Inspection.h"
#include "ui/view/Camera.h"

#include <QWidget>

namespace clew::ui {

/// Paints one run's cells and walls. MazeInput handles its mouse and key events.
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
    /// These convert between the widget's coordinates and those of the maze's Layout.
    QPointF gridPoint(QPointF position) const;
    QPointF positionOf(QPointF gridPoint) const;

    /// Zooms around the selected cell if it is in view, and otherwise around the middle.
    void zoomBy(double factor);
    /// Highlights the wall that a click would change.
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
