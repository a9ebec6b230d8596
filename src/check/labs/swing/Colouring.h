#pragma once

#include "check/judge/JudgedSearch.h"

namespace clew {

/// Judges the colours of the Swing lab's solver, once its steps have been judged. A right search
/// fails if its last picture gives the route and the dead ends the same colour. If a wrong search
/// went back into a cell that it left white, that becomes its failure.
void judgeColouring(StudentRun& run, const Recording& seen);

} // namespace clew
