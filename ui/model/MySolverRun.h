#pragma once

#include "check/solver/Transcript.h"
#include "maze/Progress.h"
#include "ui/model/Choices.h"

namespace clew::ui {

/// Builds the user's solver, if it has a build command, and runs it. A build that fails is a run
/// of no steps, with the compiler's words as its errors. Throws Error if either cannot be started.
StudentRun runMySolver(const MySolver& solver, const Maze& maze, const Progress& progress);

} // namespace clew::ui
