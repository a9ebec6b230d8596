#pragma once

#include "formats/Source.h"

namespace clew {

/// Gives a source at the beginning of the same file, each time that it is called.
using OpenSource = std::function<Source()>;

/// Reads a file, and doubts whatever its reader guessed. With a doubt it tries the other readings,
/// and takes the one that has none or throws a Question.
MazeFile readBeyondDoubt(const OpenSource& open, const ReadOptions& options);

} // namespace clew
