#pragma once

#include "check/judge/StudentRun.h"
#include "check/run/Process.h"

namespace clew {

/// Reads the files named in a solver's `at` lines. A file inside the program's folder gets a name
/// relative to that folder. A file that cannot be read has no lines.
void readSources(StudentRun& run, const Program& program);

} // namespace clew
