#pragma once

#include "ui/model/Editor.h"

#include <QWidget>

namespace clew::ui {

/// The editing tools and their keys, shown above the maze while editing is on.
class EditBar : public QWidget {
    Q_OBJECT

public:
    explicit EditBar(Editor& editor);
};

} // namespace clew::ui
