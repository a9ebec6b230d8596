#pragma once

#include "cli/WindowCommand.h"

namespace clew::cli {

/// Runs the program and returns its exit status. `arguments` are UTF-8, without the program's name.
/// Any error becomes one message on standard error.
int runCommandLine(std::vector<std::string> arguments, const OpenWindow& openWindow);

} // namespace clew::cli
