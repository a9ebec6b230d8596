#pragma once

#include "check/assignment/Assignment.h"
#include "check/printout/CheckPrintout.h"
#include "check/protocol/CheckSolver.h"
#include "check/verdict/Wording.h"

namespace clew::cli {

/// A line for each maze, and then the smallest one that failed, explained and drawn.
void printSolverReport(const JudgedPart& report, std::span<const TestMaze> mazes, SearchKind kind,
                       const Program& program);
void printSolverJson(const JudgedPart& report);

/// Every fault of a saved printout, or of a program's first bad run.
void printPrintoutReport(const JudgedPart& report, const PrintoutRules& rules);
void printPrintoutJson(const JudgedPart& report);

/// A line for each part, then the faults and the notes. `arguments` open the lab in the window.
void printLabReport(const Verdict& verdict, const std::vector<std::string>& arguments, Fix fix,
                    std::span<const HandMark> byHand);

} // namespace clew::cli
