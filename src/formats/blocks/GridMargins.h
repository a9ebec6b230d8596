#pragma once

#include "formats/blocks/GridSyntax.h"
#include "formats/blocks/GridWalls.h"

namespace clew {

/// Whether the grid's floor is drawn with spaces, so that its lines may differ in length.
bool spacesAreFloor(const SymbolGrid& grid);

/// For a grid whose floor is not spaces: removes the spaces around it. Throws Error unless the rows
/// are then equally long.
void requireEqualRows(SymbolGrid& grid, const Source& source);

/// The rows that differ in length from the top wall, in a walled grid whose floor is spaces.
struct UnevenRows {
    std::vector<ShortLines> shortRows;
    std::vector<ShortLines> emptyLines;
    std::vector<int> longRows; ///< The line number of each.
    bool usual = false; ///< There is one short row, and an exit in the right wall can explain it.
    bool keptIndent = false; ///< Some line begins with a space, so no indentation was lost.
};

UnevenRows unevenRowsOf(const SymbolGrid& grid, const GridKey& key, const GridSyntax& syntax);

/// Crops the spaces around a grid to a size that the file states. Returns false if none fits.
bool cropToStated(SymbolGrid& grid, const std::vector<Size>& sizes);

/// For a grid whose floor is spaces: decides which of the spaces around it are cells, and removes
/// the rest. Returns the assumptions that it made.
std::vector<std::string> settleMargins(SymbolGrid& grid, const GridKey& key,
                                       const GridSyntax& syntax);

} // namespace clew
