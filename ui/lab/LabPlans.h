#pragma once

#include "check/verdict/Verdict.h"

namespace clew::ui {

// A run without a maze, such as a compile error, is shown on the maze `onScreen`.

/// The plan for one of a part's failures, or else its correct run, or else its verdict alone.
RunPlan planOf(const Verdict& verdict, const JudgedPart& part, int failure,
               const std::shared_ptr<const Maze>& onScreen);

/// A run that was made after the verdict.
RunPlan planOf(const JudgedPart& part, const StudentRun& run,
               const std::shared_ptr<const Maze>& onScreen);

/// The student's run that a plan plays. Null if the plan is for a built-in algorithm.
std::shared_ptr<const StudentRun> runOf(const RunPlan& plan);

/// Green, red, amber for a review, or grey, as 0xAARRGGBB.
std::uint32_t colourOfResult(Result result);

} // namespace clew::ui
