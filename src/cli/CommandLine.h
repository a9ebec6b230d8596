#pragma once

#include "cli/WindowCommand.h"

namespace clew::cli {

/// Runs the program with its UTF-8 arguments, less its own name, and returns its exit status.
/// Whatever goes wrong becomes one message on standard error.
int runCommandLine(std::vector<std::string> arguments, const OpenWindow& openWindow);

} // namespace clew::cli
