#pragma once

#include "formats/EndpointMarks.h"
#include "formats/Guess.h"
#include "formats/Source.h"
#include "formats/blocks/SymbolGrid.h"

namespace clew {

/// The symbols along one edge of the smallest box that holds all of a grid's symbols.
Text edgeOf(const SymbolGrid& grid, Direction edge);

/// What the symbols of a block grid stand for.
struct GridKey {
    /// How the wall symbols were chosen.
    enum class Basis {
        /// The file or a flag names them.
        Stated,
        Plain,  ///< An outer wall of '#' around a usual floor, which needs no guess.
        Common, ///< The symbol is often a wall.
        /// The border is made of the symbol.
        Border,
    };

    Text walls;
    Basis basis = Basis::Common;
    char32_t floor = U' ';
    bool costs = false; ///< A digit is the cost of entering its cell.
    NamedSymbols legend;

    bool isWall(char32_t symbol) const { return isOneOf(symbol, walls); }
    int costOf(char32_t symbol) const;
    /// Whether the symbol is a wall, floor, a mark or a solver's trail.
    bool explains(char32_t symbol) const;
    std::ptrdiff_t openingsIn(TextView edge) const;
    /// Whether an edge is a wall, perhaps with a few gaps.
    bool isWalled(TextView edge) const;
};

/// The symbols among `present` that a legend's words name.
NamedSymbols namedBy(const Legend& legend, TextView present);

/// Decides what the symbols mean. `legend` is what the file says; the options override it. Throws
/// Error for a table that is not a maze, and a Question if nothing shows which symbol is the wall.
GridKey keyOf(const SymbolGrid& grid, bool spacesAreFloor, const NamedSymbols& legend,
              const ReadOptions& options, const Source& source);

/// Whether the symbol forms one line without branches, as a route does.
bool isTrail(const SymbolGrid& grid, char32_t symbol);
bool looksLikeWall(char32_t symbol);

Guess whichIsWall(char32_t guessed, char32_t other);
Choice digitsAreCosts();

} // namespace clew
