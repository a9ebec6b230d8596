#pragma once

#include "check/Checks.h"
#include "check/lab/CheckLab.h"

namespace clew::cli {

/// A line for each maze, and then the smallest one that failed, explained and drawn.
void printSolverReport(const Report& report, std::span<const TestMaze> mazes, SearchKind kind,
                       const Program& program);
void printSolverJson(const Report& report);

/// Every fault of a saved printout, or of a program's first bad run.
void printPrintoutReport(const Report& report, const PrintoutRules& rules);
void printPrintoutJson(const Report& report);

/// A line for each part, and then its faults and its notes. `path` is the lab as it was named.
void printLabReport(const LabVerdict& verdict, const std::string& path);

} // namespace clew::cli
