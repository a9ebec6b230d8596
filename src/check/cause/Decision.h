#pragma once

#include "check/judge/StudentRun.h"

namespace clew {

// Both take a failed run with its `lines`. They say what happened, and not what should have
// happened.

/// The test that allowed the wrong step or prevented the right one, with its values. Nothing if no
/// such test is found.
std::optional<Cause> likelyCause(const StudentRun& run);

/// What a line did as the run went wrong: "This test was false at (1, 1), because `cell.southWall`
/// was true." Empty if the recording has nothing to say.
std::string whatHappenedAt(const StudentRun& run, const SourceLine& line);

} // namespace clew
