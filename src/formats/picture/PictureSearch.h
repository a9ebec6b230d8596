#pragma once

#include "formats/Read.h"
#include "formats/picture/Lattice.h"

namespace clew {

/// Finds a maze of lines or of enlarged pixels in a picture that may be smoothed, shaded or framed,
/// by trying each ink on the grids that fit it. `source` is the file that the picture came from.
/// Throws Error if that takes longer than a file of its size deserves.
std::optional<PicturedMaze> searchPicture(const Bitmap& picture, const std::vector<Ink>& inks,
                                          const Source& source, const ReadOptions& options);

} // namespace clew
