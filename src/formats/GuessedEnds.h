#pragma once

#include "formats/Endpoints.h"

namespace clew {

struct GuessedEnds {
    Endpoints ends;
    EndpointRule rule = EndpointRule::Gaps;
    std::optional<std::string> doubt; ///< Why the guess must not be used.
};

/// Guesses the missing endpoints from the gaps, the corners or the micromouse rule. `maze` must
/// have only the endpoints that its file marks.
GuessedEnds guessedEnds(const Maze& maze, const Reading& reading, const ReadOptions& options);

/// From the bottom left to the one, two or four centre cells.
Endpoints micromouseEndpoints(Size size);

/// The endpoints that the reader would guess for a drawing of this thin-walled maze without marks.
Endpoints unmarkedEndpoints(const Maze& maze);

/// The same for a block grid.
Endpoints unmarkedBlockEndpoints(const Maze& maze);

/// Whether a block grid has floor all around its outer wall, so its corners are outside the maze.
bool hasFloorMargin(const Maze& maze);

} // namespace clew
