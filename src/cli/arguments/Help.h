#pragma once

#include "cli/arguments/Command.h"

#include <span>

namespace clew::cli {

/// What --help prints for the command that is typed as `call`, with a line for each one `listed`.
/// The man page and the completion are made from it, so its layout is ours and not CLI11's, which
/// changes between releases.
std::string helpOf(const Command& command, const std::string& call,
                   std::span<const Command> listed);

} // namespace clew::cli
