#pragma once

#include "cli/arguments/Command.h"

#include <optional>
#include <span>

namespace clew::cli {

/// What may stand for the last of `words`, which are typed after the command's name; a shell picks
/// those that begin with it. Nothing, where a file's name is wanted.
std::optional<std::vector<std::string>> completionsOf(const Command& command,
                                                      std::span<const Command> subcommands,
                                                      std::span<const std::string> words);

} // namespace clew::cli
