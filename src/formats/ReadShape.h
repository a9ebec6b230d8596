#pragma once

#include "maze/Shape.h"

namespace clew {

/// Reads a mask drawn in text, or a silhouette in a picture. Throws Error, naming the file, unless
/// it is one piece.
Shape readShapeFile(const std::string& path);

} // namespace clew
