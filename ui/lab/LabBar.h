#pragma once

#include <QToolBar>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace clew::ui {

class LabSession;
class Workbench;

/// The strip across the window while a lab is open: its points, and which run to show.
class LabBar : public QToolBar {
    Q_OBJECT

public:
    LabBar(LabSession& session, Workbench& bench, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void fillMazes();
    void race(bool on);

    LabSession& m_session;
    Workbench& m_bench;
    QLabel* m_points;
    QComboBox* m_parts;
    QComboBox* m_mazes;
    QCheckBox* m_own;
    QCheckBox* m_race;
    QPushButton* m_edit;
};

} // namespace clew::ui
