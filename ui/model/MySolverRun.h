#pragma once

#include "trace/RunPlan.h"
#include "ui/model/Choices.h"

namespace clew::ui {

/// Builds the user's solver, if it has a build command, and runs it. If it is right on this maze,
/// it is tried on the mazes of `clew check` too. A build that fails is a run of no steps, with the
/// compiler's words as its errors. Throws Error if either cannot be started.
RunPlan runMySolver(const MySolver& solver, const std::shared_ptr<const Maze>& maze,
                    const Progress& progress);

} // namespace clew::ui
