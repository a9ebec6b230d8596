#pragma once

namespace clew::ui {

class MainWindow;

/// Fills the menu bar, and makes the actions that appear only there.
void addMenus(MainWindow& window);

} // namespace clew::ui
