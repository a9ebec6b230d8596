#pragma once

#include <QAction>

namespace clew::ui {

/// Makes an action whose keys work anywhere in `window`, even with the menus hidden. Its tooltip
/// names its first key.
QAction* newAction(QWidget& window, const char* name, const QString& text,
                   const QList<QKeySequence>& keys = {}, const QString& tip = {});

/// The commands that have a button as well as a place in the menus.
struct Actions {
    explicit Actions(QWidget& window);

    QAction* generate;
    QAction* solve;
    QAction* clearSearch;
    QAction* toStart;
    QAction* stepBack;
    QAction* play;
    QAction* stepForward;
    QAction* toEnd;
};

/// Space, the arrows, Home and End play the run from anywhere in the window, except from a
/// focused control that has a use for them.
void letControlsKeepTheirKeys(QWidget& window);

} // namespace clew::ui
