#pragma once

#include "check/judge/StudentRun.h"

namespace clew {

enum class StudentLine { PushStart, Push, Pop, Passed, Failed };

/// The words, the pseudocode and the legend that go with a student's run.
Narration studentNarration(const std::shared_ptr<const StudentRun>& run);

/// The verdict in whole sentences, with the place of a fault or any notes.
std::string verdictInWords(const StudentRun& run);

/// The marks of a cell that is in the stack or queue, and of a cell that has left it.
Mark heldMark(const StudentRun& run);
Mark releasedMark(const StudentRun& run);

} // namespace clew
