#pragma once

#include "ui/view/MazePane.h"

namespace clew::ui {

class Caption;

/// The middle of the window: one maze, or two in a race, under a lesson's caption.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Inspection& inspection);

    Camera& camera() { return m_camera; }
    Caption& caption() const { return *m_caption; }
    /// The view of the run that the panels are about.
    MazeGridWidget& grid() const { return m_panes[m_inspection.trackIndex()]->grid(); }
    /// Puts `strip` above the mazes.
    void addStrip(QWidget* strip);
    void focusMaze() const { grid().setFocus(); }
    /// Also zooms in, if the cells are too small to follow.
    void setFollowing(bool following);
    void followIfTiny();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void onRunChanged();

    Inspection& m_inspection;
    Camera m_camera;
    Caption* m_caption;
    std::array<MazePane*, 2> m_panes;
    QWidget* m_editBar;
    Layout m_layout;
};

} // namespace clew::ui
