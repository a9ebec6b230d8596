#pragma once

#include "check/verdict/Attempt.h"

namespace clew {

/// Judges the colours of the Swing lab's solver, once its steps have been judged. A right search
/// fails if its last picture does not tell the route from the dead ends. A wrong one is traced back
/// to a cell that it left white, if that is how it went astray.
void judgeColouring(StudentRun& attempt, const Observation& seen, const Observer& observer);

} // namespace clew
