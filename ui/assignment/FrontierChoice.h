#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace clew::ui {

class LabSession;

/// Says which of a program's stacks and queues is played on the maze, and lets the user pick
/// another. It is hidden unless the run is of an assignment's program that has been watched.
class FrontierChoice : public QWidget {
    Q_OBJECT

public:
    explicit FrontierChoice(LabSession& session);

private:
    void refresh();

    LabSession& m_session;
    QLabel* m_label;
    QComboBox* m_frontiers;
};

} // namespace clew::ui
