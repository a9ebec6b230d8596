#pragma once

class QAction;

namespace clew::ui {

class MainWindow;

/// Opens the manual in a window of its own, at the page for what the user is doing.
void showManual(MainWindow& owner);

/// Makes the action's key also work in a class's table, which is a separate window.
void shareManualKey(MainWindow& owner, QAction& manual);

} // namespace clew::ui
