#pragma once

#include "render/Viewport.h"

#include <QObject>

namespace clew::ui {

/// The zoom and the centre of the view. Both sides of a race share one camera.
class Camera : public QObject {
    Q_OBJECT

public:
    /// A maze's layout, and its area in device pixels.
    struct Frame {
        Layout layout;
        QRect area;
        double scale = 1; ///< Device pixels per logical pixel.
    };

    Viewport viewOf(const Frame& frame) const;

    bool isFitting() const { return !m_cellSize; }
    void fit();
    /// The point under `anchor` stays in place. Zooming out stops when the whole maze fits.
    void zoom(const Frame& frame, double factor, QPointF anchor);
    void pan(const Frame& frame, QPointF pixels);
    /// Moves just far enough to have the cell well inside the frame.
    void reveal(const Frame& frame, Cell cell);

    bool isFollowing() const { return m_following; }
    void setFollowing(bool following);

signals:
    void changed();

private:
    void lookAt(const Frame& frame, QPointF centre);

    std::optional<double> m_cellSize; ///< Not rounded, so that small turns of a wheel add up.
    QPointF m_centre;                 ///< A point of the layout.
    bool m_following = false;
};

} // namespace clew::ui
