#pragma once

#include "ui/model/Choices.h"

namespace clew {
struct WindowRequest;
}

namespace clew::ui {

class MainWindow;

/// Gives a new window its first maze and search, from the command line or else from the saved
/// settings. Throws Error for impossible flags.
void startUp(MainWindow& window, const Choices& remembered, WindowRequest request);

} // namespace clew::ui
