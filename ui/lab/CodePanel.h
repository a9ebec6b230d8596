#pragma once

#include "ui/lab/LineDebugger.h"

#include <QStackedWidget>

namespace clew::ui {

/// The code of the run on screen: a student's source if it has one, and otherwise its pseudocode.
class CodePanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit CodePanel(LineDebugger& debugger);

    QSize sizeHint() const override { return currentWidget()->sizeHint(); }
};

} // namespace clew::ui
