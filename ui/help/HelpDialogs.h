#pragma once

class QWidget;

namespace clew::ui {

/// The keys and gestures that the menus do not show.
void showKeys(QWidget& window);
void showAbout(QWidget& window);

} // namespace clew::ui
