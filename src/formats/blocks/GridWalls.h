#pragma once

#include "formats/Source.h"
#include "formats/blocks/SymbolGrid.h"

namespace clew {

/// The symbols along one edge of the smallest box that holds all of a grid's symbols.
Text edgeOf(const SymbolGrid& grid, Direction edge);

/// What the symbols of a block grid stand for.
struct GridKey {
    Text walls;
    char32_t floor = U' ';
    /// Only the border says which symbol is the wall.
    bool byBorder = false;

    bool isWall(char32_t symbol) const { return isOneOf(symbol, walls); }
    std::ptrdiff_t openingsIn(TextView edge) const;
    /// Whether an edge is a wall, perhaps with a few gaps.
    bool isWalled(TextView edge) const;
};

/// `given` is what --wall says. Throws Error where two readings are plausible.
GridKey keyOf(const SymbolGrid& grid, bool spacesAreFloor, TextView given, const Source& source);

[[noreturn]] void askWhichIsWall(char32_t one, char32_t other, const Source& source);

} // namespace clew
