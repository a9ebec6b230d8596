#pragma once

#include "check/assignment/JudgedAnswer.h"

namespace clew {

// These read what Python or Java prints when a program stops with an error.

/// Gives a crash its file and line: the innermost line of the student's code in the stack trace.
void placeCrash(Failure& failure, const std::string& errors);

/// Python has no build command, so a syntax error shows only when the program is run.
std::optional<Failure> syntaxFault(const Printed& printed);

/// Whether the program surely stopped because of a bug, and not because a library, a file or input
/// was missing.
bool endsInOwnFault(const Termination& ending);

} // namespace clew
