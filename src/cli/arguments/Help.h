#pragma once

#include "cli/arguments/Command.h"

#include <span>

namespace clew::cli {

/// --help, --version, and the command's options that begin with a dash.
std::vector<Option> flagsOf(const Command& command);

/// What --help prints, with a line for each subcommand. The layout is ours and not CLI11's, which
/// changes between releases.
std::string helpOf(const Command& command, std::span<const Command> subcommands);

/// The man page's sections on the options, the commands and the names that they take, in roff.
std::string manSections(const Command& root, std::span<const Command> subcommands);

} // namespace clew::cli
