#pragma once

#include "formats/blocks/GridSyntax.h"
#include "formats/blocks/GridWalls.h"

#include <set>

namespace clew {

/// Why a grid must be refused, once it is clear that the text is one.
struct GridProblem {
    int line = 0;
    std::string cause;
    std::vector<Choice> choices;
};

/// Where a block grid stands in a text, and what surrounds it.
struct GridLayout {
    GridSyntax syntax;

    std::vector<GridRow> rows;  ///< Those within the look-ahead, blank ones included.
    bool goesOn = false;        ///< There may be more beyond it.
    std::vector<GridRow> above; ///< The nearest lines that are not blank, as they are, in order.
    std::vector<GridRow> below;
    std::optional<GridProblem> problem;
    bool framed = false; ///< Every space in its rows is a cell.
    NamedSymbols legend;
};

/// Finds the likeliest stretch of rows among other text. Only looks ahead.
std::optional<GridLayout> findGrid(Source& source, const ReadOptions& options);

/// Each word of a legend and each character of those, since either may be meant as a symbol.
std::set<Text, std::less<>> namesIn(const Legend& legend);
/// Whether brackets or quotes are cells, and not the syntax of a program.
bool namesBrackets(const Legend& legend);

/// Finds a grid as a spreadsheet does, with no guess at what its symbols mean: lines that one
/// separator parts into equally many of a few symbols, which may be any words. With a full legend,
/// those are its symbols. Only looks ahead.
std::optional<GridLayout> findTable(Source& source, const ReadOptions& options);

/// A grid under a line such as "10x10* o12", which gives its size and the symbols of its walls,
/// floor, route, entrance and exit. Only looks ahead.
std::optional<GridLayout> gridUnderKey(Source& source);
/// A grid inside a frame of "+--+" and bars, which is no part of it. Only looks ahead.
std::optional<GridLayout> gridInFrame(Source& source);

/// What lines such as "# = wall, @ = start" above or below the grid say of the symbols in it.
NamedSymbols legendOf(const GridLayout& layout, const SymbolGrid& grid);

} // namespace clew
