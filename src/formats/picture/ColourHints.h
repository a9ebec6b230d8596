#pragma once

#include "formats/EndpointMarks.h"
#include "formats/picture/Lattice.h"

namespace clew {

/// The few cells, if any, of quite another colour than the rest. They may be the endpoints.
std::vector<Hint> spotsOfColour(const Bitmap& picture, const PicturedMaze& found);

/// The cells that look like no other, where colours are exact. This finds a symbol among mud and
/// the marks of a search.
std::vector<Hint> loneSymbols(const Bitmap& picture, const PicturedMaze& found);

} // namespace clew
