#pragma once

class QAction;

namespace clew::ui {

class MainWindow;

/// Opens the manual in a window of its own, at the page for what the user is doing.
void showManual(MainWindow& owner);

/// Lets the action's key work in the table of a class too, which is a window of its own.
void shareManualKey(MainWindow& owner, QAction& manual);

} // namespace clew::ui
