#pragma once

namespace clew::ui {

class MainWindow;

/// Adds the line above the maze that says what Clew assumed about the file, with buttons and a menu
/// entry to change that. The line is hidden if nothing was assumed.
void addReadingControls(MainWindow& window);

} // namespace clew::ui
