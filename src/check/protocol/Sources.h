#pragma once

#include "check/judge/StudentRun.h"
#include "check/run/Process.h"

namespace clew {

/// Reads the files that a solver's `at` lines named, and names each as the student would: from the
/// program's folder, if it is in there. A file that cannot be read has no lines.
void readSources(StudentRun& run, const Program& program);

} // namespace clew
