#pragma once

#include "ui/MazeGridWidget.h"

class QLabel;

namespace clew::ui {

class Legend;

/// One run: its result line, its maze and its legend.
class MazePane : public QWidget {
    Q_OBJECT

public:
    MazePane(Inspection& inspection, Camera& camera, int trackIndex);

    MazeGridWidget& grid() const { return *m_grid; }
    Legend& legend() const { return *m_legend; }

private:
    void refresh();
    Summary result() const;

    Inspection& m_inspection;
    QLabel* m_title;
    QLabel* m_result;
    MazeGridWidget* m_grid;
    Legend* m_legend;
};

} // namespace clew::ui
