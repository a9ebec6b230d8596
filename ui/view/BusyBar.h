#pragma once

#include "ui/model/Workbench.h"

#include <QFrame>

class QLabel;
class QProgressBar;

namespace clew::ui {

/// Progress and a Cancel button for long work. It floats over its parent, so nothing moves.
class BusyBar : public QFrame {
    Q_OBJECT

public:
    BusyBar(Workbench& bench, QWidget* parent);

private:
    void refresh();

    Workbench& m_bench;
    QLabel* m_title;
    QProgressBar* m_progress;
    QTimer m_timer;
    QElapsedTimer m_busyFor;
};

} // namespace clew::ui
