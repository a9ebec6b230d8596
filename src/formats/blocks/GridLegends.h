#pragma once

#include "formats/blocks/GridLayout.h"

namespace clew {

/// A grid under a line such as "10x10* o12", which gives its size and the symbols of its walls,
/// floor, route, entrance and exit. Only looks ahead.
std::optional<GridLayout> gridUnderKey(Source& source);

/// A grid inside a frame of "+--+" and bars, which is no part of it. Only looks ahead.
std::optional<GridLayout> gridInFrame(Source& source);

/// What lines such as "# = wall, @ = start" above or below the grid say of the symbols in it.
NamedSymbols legendOf(const GridLayout& layout, const SymbolGrid& grid);

} // namespace clew
