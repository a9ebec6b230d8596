#pragma once

#include "check/verdict/Verdict.h"

namespace clew::ui {

// A run that has no maze of its own, as after a compile error, is played over `onScreen`.

/// One of a part's failures, or else its right run, or else just its verdict.
RunPlan planOf(const Verdict& verdict, const JudgedPart& part, int failure,
               const std::shared_ptr<const Maze>& onScreen);

/// A run that was made after the verdict.
RunPlan planOf(const JudgedPart& part, const StudentRun& run,
               const std::shared_ptr<const Maze>& onScreen);

/// The run that a plan plays, or null if it is one of Clew's own.
std::shared_ptr<const StudentRun> runOf(const RunPlan& plan);

/// Green, red, amber for a review, or grey, as 0xAARRGGBB.
std::uint32_t colourOfResult(Result result);

} // namespace clew::ui
