#pragma once

#include "formats/Readers.h"

namespace clew {

/// Reads the source in the format that the options name, or else in the one that it looks like.
/// What is no maze is refused as what it seems to be.
Reading readingOf(Source& source, const ReadOptions& options);

} // namespace clew
