#pragma once

#include "algorithms/engine/Run.h"
#include "maze/Recipe.h"

namespace clew {

/// Runs after any generator: opens the recipe's fraction of dead ends, then spreads its mud.
Run finishMaze(Maze& maze, Recipe recipe, Recorder* recorder);

/// A generator's narration with the lines for those steps, where the recipe has any.
Narration withFinishing(Narration narration, const Recipe& recipe);

} // namespace clew
