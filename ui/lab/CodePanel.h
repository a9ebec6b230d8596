#pragma once

#include "ui/model/Inspection.h"

#include <QStackedWidget>

namespace clew::ui {

/// The code of the run on screen: a student's source if it has one, and otherwise its pseudocode.
class CodePanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit CodePanel(Inspection& inspection);

    QSize sizeHint() const override { return currentWidget()->sizeHint(); }
};

} // namespace clew::ui
