#pragma once

#include "maze/Shape.h"

namespace clew {

/// Reads a mask drawn in text, or a silhouette in a picture. Throws Error, naming the file, unless
/// the shape is one connected piece.
Shape readShapeFile(const std::string& path);

} // namespace clew
