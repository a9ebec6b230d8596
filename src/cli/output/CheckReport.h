#pragma once

#include "check/Checks.h"

namespace clew::cli {

/// A line for each maze, and then the smallest one that failed, explained and drawn.
void printSolverReport(const Report& report, std::span<const TestMaze> mazes, SearchKind kind,
                       const Program& program);
void printSolverJson(const Report& report);

/// Every fault of a saved printout, or of a program's first bad run.
void printPrintoutReport(const Report& report, const PrintoutRules& rules);
void printPrintoutJson(const Report& report);

} // namespace clew::cli
