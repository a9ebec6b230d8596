#pragma once

#include "ui/model/Inspection.h"

#include <QWidget>

namespace clew::ui {

/// The run's counts at the current step, with a column for each side of a race.
class CountsPanel : public QWidget {
    Q_OBJECT

public:
    explicit CountsPanel(Inspection& inspection);
};

} // namespace clew::ui
