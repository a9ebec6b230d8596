#pragma once

namespace clew::ui {

class MainWindow;

/// Adds the line above the maze that says what was assumed of its file, and the buttons and the
/// menu entry that change it. The line hides itself when nothing was.
void addReadingControls(MainWindow& window);

} // namespace clew::ui
