#pragma once

#include "check/printout/CheckPrintout.h"

namespace clew {

/// Everything that is learnt from one output.
struct JudgedPrintout {
    std::vector<Failure> failures;
    std::optional<Maze> maze;
};

/// Judges the last drawing in a text. Throws Error if an endpoint lies outside it.
JudgedPrintout judgePrintout(std::string_view text, const PrintoutRules& rules);

} // namespace clew
