#pragma once

#include <QAction>

#include <functional>

namespace clew::ui {

/// Makes an action whose keys work anywhere in `window`, even with the menus hidden. Its tooltip
/// names its first key.
QAction* newAction(QWidget& window, const char* name, const QString& text,
                   const QList<QKeySequence>& keys = {}, const QString& tip = {});

/// A desktop's keys for standard commands, such as Open and Undo.
using KeyScheme = std::function<QList<QKeySequence>(QKeySequence::StandardKey)>;

/// Adds the scheme's keys to the window's actions, except keys that are already in use. In Qt, a
/// key that is bound twice, even to one action, does nothing at all.
void addStandardKeys(QWidget& window, const KeyScheme& scheme = QKeySequence::keyBindings);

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
    QAction* lineBack;
    QAction* lineForward;
    QAction* openLab;
};

/// Space, the arrows, Home, End and the Page keys control the run from anywhere in the window.
/// After this call, a focused control that needs one of those keys gets it instead.
void letControlsKeepTheirKeys(QWidget& window);

} // namespace clew::ui
