#pragma once

#include "cli/arguments/MazeOptions.h"

namespace clew::cli {

/// Completes `generate` or `convert`: adds -o and --format, and the work of loading the maze and
/// writing it.
Command writingMaze(Command command, const std::shared_ptr<const MazeRequest>& maze);

} // namespace clew::cli
