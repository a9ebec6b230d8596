#pragma once

#include "render/Viewport.h"

#include <QObject>

namespace clew::ui {

/// The zoom and the place looked at. Both sides of a race share one.
class Camera : public QObject {
    Q_OBJECT

public:
    /// A maze, and the device pixels that there are for it.
    struct Frame {
        Layout layout;
        QRect area;
        double scale = 1; ///< Device pixels to a logical one.
    };

    Viewport viewOf(const Frame& frame) const;

    bool isFitting() const { return !m_cellSize; }
    void fit();
    /// Keeps what is under `anchor` there. Zooming out stops when the whole maze fits.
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

    std::optional<double> m_cellSize; ///< With fractions, so that small turns of a wheel add up.
    QPointF m_centre;                 ///< A point of the layout.
    bool m_following = false;
};

} // namespace clew::ui
