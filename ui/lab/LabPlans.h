#pragma once

#include "check/labs/CheckLab.h"

namespace clew::ui {

// A run that has no maze of its own, as after a compile error, is shown over `onScreen`.

/// One of a part's failures, or else its right run, or else just its verdict.
RunPlan planOf(const Verdict& verdict, const JudgedPart& part, int failure,
               const std::shared_ptr<const Maze>& onScreen);

/// A run that was made after the verdict.
RunPlan planOf(const Verdict& verdict, std::string_view name, const StudentRun& run,
               const std::shared_ptr<const Maze>& onScreen);

} // namespace clew::ui
