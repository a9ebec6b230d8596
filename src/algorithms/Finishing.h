#pragma once

#include "algorithms/Run.h"
#include "maze/Recipe.h"

namespace clew {

/// What follows any generator: opens the recipe's share of dead ends, then spreads its mud.
Run finishMaze(Maze& maze, Recipe recipe, Recorder* recorder);

/// A generator's script with the lines for those steps, where the recipe has any.
Script withFinishing(Script script, const Recipe& recipe);

} // namespace clew
