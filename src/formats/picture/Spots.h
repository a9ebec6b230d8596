#pragma once

#include "formats/EndpointMarks.h"
#include "formats/picture/Decoders.h"
#include "formats/picture/Lattice.h"

namespace clew {

/// What is drawn or written in a maze's cells and at its gaps.
struct Spots {
    /// One green spot and one red one, or the labels that say so.
    std::optional<Cell> start;
    std::optional<Cell> goal;
    std::vector<Hint> hints;         ///< Other spots, and the ends of a route.
    std::vector<Cell> mud;           ///< In Clew's own colours.
    std::vector<FoundSymbol> labels; ///< Those that the legend names.
    bool byColour = true;
};

Hint spotAt(const std::vector<Cell>& cells);
Spots spotsIn(const LabelledBitmap& picture, const PicturedMaze& found, const Legend& legend = {});

} // namespace clew
