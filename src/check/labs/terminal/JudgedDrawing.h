#pragma once

#include "check/judge/JudgedSearch.h"
#include "formats/drawing/Drawings.h"

namespace clew {

/// What a drawing of the terminal lab has to show.
struct DrawingDemands {
    std::vector<Cell> starred; ///< These cells must have a star,
    std::vector<Cell> mayStar; ///< these may have one, and no other cell does.
    bool needsExitGap = true;
};

/// Judges what printMaze() printed against the maze that the program held. `printer` is its first
/// line. A drawing that cannot be read is left for review.
StudentRun judgeDrawing(const Maze& maze, const DrawingDemands& demands, const Recording& seen,
                        Statement printer);

/// All that the last call of printMaze() printed.
std::string textOf(const Recording& seen);

/// The last drawing of this size in a text.
std::optional<Drawing> drawingIn(const std::string& text, Size size);

} // namespace clew
