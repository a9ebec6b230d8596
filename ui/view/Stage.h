#pragma once

#include "ui/view/MazePane.h"

namespace clew::ui {

class Banner;

/// The middle of the window: one maze, or two in a race, and the strips that come and go above.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Inspection& inspection);

    Camera& camera() { return m_camera; }
    /// The view of the run that the panels are about.
    MazeGridWidget& grid() const { return m_panes[m_inspection.trackIndex()]->grid(); }
    void focusMaze() const { grid().setFocus(); }
    /// Also zooms in, if the cells are too small to follow.
    void setFollowing(bool following);

private:
    void onRunChanged();

    Inspection& m_inspection;
    Camera m_camera;
    Banner* m_banner;
    std::array<MazePane*, 2> m_panes;
    Size m_size;
};

} // namespace clew::ui
