#pragma once

#include "check/lab/CheckLab.h"

namespace clew::ui {

// A run that has no maze of its own, as after a compile error, is shown over `onScreen`.

/// One of a part's failures, or else its right run, or else just its verdict.
RunPlan planOf(const LabVerdict& verdict, const PartVerdict& part, int failure,
               const std::shared_ptr<const Maze>& onScreen);

/// A run that was made after the verdict.
RunPlan planOf(const LabVerdict& verdict, const LabRun& run,
               const std::shared_ptr<const Maze>& onScreen);

} // namespace clew::ui
