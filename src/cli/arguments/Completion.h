#pragma once

#include "cli/arguments/Command.h"

#include <optional>
#include <span>

namespace clew::cli {

/// The possible values of the last of `words`, which follow the command's name. The shell picks
/// those that begin with that word. Returns nullopt where a file name is expected.
std::optional<std::vector<std::string>> completionsOf(const Command& command,
                                                      std::span<const Command> subcommands,
                                                      std::span<const std::string> words);

} // namespace clew::cli
