#pragma once

#include "formats/blocks/GridSyntax.h"
#include "formats/blocks/GridWalls.h"

namespace clew {

/// Why a grid must be refused, once it is clear that the text is one.
struct GridProblem {
    int line = 0;
    std::string cause;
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
    GridLegend legend;
};

/// Only looks ahead. `walls` are symbols that are known to belong to the grid.
std::optional<GridLayout> findGrid(Source& source, TextView walls);

} // namespace clew
