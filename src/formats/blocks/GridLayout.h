#pragma once

#include "formats/blocks/GridSyntax.h"
#include "formats/blocks/GridWalls.h"

#include <set>

namespace clew {

/// A reason to refuse a grid. It is reported only once the text is known to be a grid.
struct GridProblem {
    int line = 0;
    std::string cause;
    std::vector<Choice> choices;
};

/// Where a block grid is in a text, and the lines around it.
struct GridLayout {
    GridSyntax syntax;

    std::vector<GridRow> rows;  ///< The rows within the look-ahead, including blank ones.
    bool continues = false;     ///< More rows may follow the look-ahead.
    std::vector<GridRow> above; ///< The nearest lines that are not blank, unparsed and in order.
    std::vector<GridRow> below;
    std::optional<GridProblem> problem;
    bool framed = false; ///< Every space in its rows is a cell.
    NamedSymbols legend;
};

/// Finds the lines of a text that are most likely to be a grid. Only looks ahead.
std::optional<GridLayout> findGrid(Source& source, const ReadOptions& options);

/// Each word of a legend, and each character of those words, because either may be a symbol.
std::set<Text, std::less<>> namesIn(const Legend& legend);
/// Whether the legend makes brackets or quotes into cells, so they are not a program's syntax.
bool namesBrackets(const Legend& legend);

/// Finds a grid as a spreadsheet would, without guessing what its symbols mean. One separator must
/// split each row into the same number of fields. There may be only a few different fields, which
/// can be any words; with a full legend, they are its symbols. Only looks ahead.
std::optional<GridLayout> findTable(Source& source, const ReadOptions& options);

/// A grid under a line such as "10x10* o12", which gives its size and the symbols of its walls,
/// floor, route, entrance and exit. Only looks ahead.
std::optional<GridLayout> gridUnderKey(Source& source);
/// A grid inside a frame of "+--+" and bars. The frame is not part of it. Only looks ahead.
std::optional<GridLayout> gridInFrame(Source& source);

/// The legend that lines such as "# = wall, @ = start" above or below the grid give.
NamedSymbols legendOf(const GridLayout& layout, const SymbolGrid& grid);

} // namespace clew
