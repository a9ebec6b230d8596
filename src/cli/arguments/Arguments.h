#pragma once

#include "cli/arguments/Command.h"

#include <span>

namespace clew::cli {

/// Runs the subcommand that the arguments name, or `root` if they name none, or answers --help or
/// --version. Throws Error for invalid arguments.
ExitStatus dispatch(const Command& root, std::span<const Command> commands,
                    std::vector<std::string> arguments);

} // namespace clew::cli
