#pragma once

#include "formats/EndpointMarks.h"
#include "formats/picture/Decoders.h"
#include "formats/picture/Lattice.h"

namespace clew {

/// What is drawn or written in a maze's cells and at its gaps.
struct Spots {
    /// Set by one green spot and one red spot, or by labels.
    std::optional<Cell> start;
    std::optional<Cell> goal;
    std::vector<Hint> hints;         ///< Other spots, and the ends of a route.
    std::vector<Cell> mud;           ///< The cells that have Clew's own mud colour.
    std::vector<FoundSymbol> labels; ///< The labels that the legend names.
    bool byColour = true;
};

Hint spotAt(const std::vector<Cell>& cells);
Spots spotsIn(const LabelledBitmap& picture, const PicturedMaze& found, const Legend& legend = {});

} // namespace clew
