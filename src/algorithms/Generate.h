#pragma once

#include "maze/Recipe.h"
#include "trace/RunPlan.h"

namespace clew {

/// Throws Error for a recipe that can give no maze.
void checkRecipe(const Recipe& recipe);

/// The recipe's maze, with the labs' endpoints, at full speed. Throws Error for a bad recipe.
Maze generate(const Recipe& recipe, const Progress& progress = ignoreProgress);

/// The same carving, step by step.
RunPlan carvingPlan(const Recipe& recipe);

} // namespace clew
