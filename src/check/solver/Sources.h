#pragma once

#include "check/solver/StudentRun.h"

namespace clew {

/// Reads the files that a solver's `at` lines named, and names each as the student would: from the
/// program's folder, if it is in there. A file that cannot be read has no lines.
void readSources(StudentRun& run, const Program& program);

/// The line of the source that is to blame for a run's fault, as plain text, or nothing.
std::string quotedLine(const StudentRun& run);

} // namespace clew
