#pragma once

#include "ui/model/Workbench.h"

namespace clew {
struct WindowRequest;
}

namespace clew::ui {

class Files;

/// Gives a new window its first maze and search: what the command line asks for, and otherwise
/// what was remembered. Throws Error for impossible flags.
void startUp(Workbench& bench, Files& files, const Choices& remembered, WindowRequest request);

} // namespace clew::ui
