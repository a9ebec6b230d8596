#pragma once

#include "check/WindowRequest.h"
#include "cli/arguments/Command.h"

namespace clew::cli {

using OpenWindow = std::function<void(WindowRequest)>;

/// `clew` without a subcommand. It gets the subcommands so that it can recognise a mistyped one.
Command windowCommand(const OpenWindow& openWindow, std::span<const Command> subcommands);

} // namespace clew::cli
