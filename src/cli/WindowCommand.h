#pragma once

#include "check/solver/Protocol.h"
#include "cli/arguments/MazeRequest.h"

namespace clew::cli {

/// What the command line asks of the window. Whatever it leaves out, the window remembers.
struct WindowRequest {
    /// Where a file that cannot be read is reported. A desktop's launcher has no terminal.
    enum class Problems { InTerminal, InWindow };

    MazeRequest maze;
    SearchRequest search;
    std::optional<SearchKind> check; ///< What `program` is to be run as, if there is one.
    ProgramWords program;
    Problems problems = Problems::InTerminal;
};

using OpenWindow = std::function<void(const WindowRequest&)>;

/// `clew` without a subcommand. It knows the others so as to notice a mistyped one.
Command windowCommand(const OpenWindow& openWindow, std::span<const Command> subcommands);

} // namespace clew::cli
