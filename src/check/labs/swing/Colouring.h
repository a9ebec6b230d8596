#pragma once

#include "check/judge/JudgedSearch.h"

namespace clew {

/// Judges the colours of the Swing lab's solver, once its steps have been judged. A right search
/// fails if its last picture does not tell the route from the dead ends. A wrong one is traced back
/// to a cell that it left white, if that is how it went astray.
void judgeColouring(StudentRun& run, const Recording& seen);

} // namespace clew
