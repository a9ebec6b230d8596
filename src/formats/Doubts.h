#pragma once

#include "formats/Source.h"

namespace clew {

/// Each call opens the same file again, at its beginning.
using OpenSource = std::function<Source()>;

/// Reads a file, and checks each guess that its reader made. If a guess is in doubt, this tries the
/// other readings. It returns the one that is clearly best, or throws a Question.
MazeFile readAndCheckGuesses(const OpenSource& open, const ReadOptions& options);

} // namespace clew
