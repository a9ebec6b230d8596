#pragma once

#include "ui/model/Editor.h"

#include <QWidget>

namespace clew::ui {

/// The editing tools, shown under the maze while editing is on.
class EditBar : public QWidget {
    Q_OBJECT

public:
    EditBar(Editor& editor, QWidget* parent);

    static QString hintFor(Editor::Tool tool);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace clew::ui
