#pragma once

#include "formats/blocks/GridSyntax.h"
#include "formats/blocks/GridWalls.h"

namespace clew {

/// Whether the grid's floor is drawn with spaces, so that its lines may differ in length.
bool spacesAreFloor(const SymbolGrid& grid);

/// For a grid whose floor is not spaces: takes away those around it. Throws Error unless the rows
/// are then equally long.
void requireEqualRows(SymbolGrid& grid, const Source& source);

/// How the rows of a walled grid, whose floor is spaces, differ from its top wall in length.
struct Raggedness {
    std::vector<ShortLines> shortRows;
    std::vector<ShortLines> emptyLines;
    std::vector<int> longRows; ///< Their lines.
    bool usual = false;        ///< The only short row is where an exit often is.
    bool keptIndent = false;   ///< Some line begins with a space, so none has lost them.
};

Raggedness raggednessOf(const SymbolGrid& grid, const GridKey& key, const GridSyntax& syntax);

/// Keeps as many of the spaces around a grid as give it a stated size, if the file has so many.
bool cropToStated(SymbolGrid& grid, const std::vector<Size>& sizes);

/// For a grid whose floor is spaces: decides which of those around it are cells, and takes away the
/// rest. Returns what it assumed.
std::vector<std::string> settleMargins(SymbolGrid& grid, const GridKey& key,
                                       const GridSyntax& syntax);

} // namespace clew
