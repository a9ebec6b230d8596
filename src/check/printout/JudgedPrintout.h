#pragma once

#include "check/printout/CheckPrintout.h"

namespace clew {

/// The failures in one output, and the maze that it shows.
struct JudgedPrintout {
    std::vector<Failure> failures;
    std::optional<Maze> maze;
};

/// Judges the last drawing in a text. Throws Error if an endpoint lies outside it.
JudgedPrintout judgePrintout(std::string_view text, const PrintoutRules& rules);

} // namespace clew
