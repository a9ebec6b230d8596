#pragma once

#include "check/verdict/Attempt.h"

namespace clew {

/// What a drawing of the terminal lab has to show.
struct DrawingDemands {
    std::vector<Cell> starred; ///< These cells must have a star,
    std::vector<Cell> mayStar; ///< these may have one, and no other cell does.
    bool needsExitGap = true;
};

/// Judges what printMaze() printed against the maze that the program held.
StudentRun judgeDrawing(const Maze& maze, const DrawingDemands& demands, const Observation& seen,
                        const Observer& observer);

} // namespace clew
