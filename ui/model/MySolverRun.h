#pragma once

#include "trace/RunPlan.h"
#include "ui/model/Choices.h"

namespace clew::ui {

/// Builds the user's solver, if it has a build command, and runs it. If it is correct on this maze,
/// it is also tried on the mazes of `clew check`. A failed build gives a run with no steps and the
/// compiler's errors. Throws Error if the build or the solver cannot be started.
RunPlan runMySolver(const MySolver& solver, const std::shared_ptr<const Maze>& maze,
                    const Progress& progress);

} // namespace clew::ui
