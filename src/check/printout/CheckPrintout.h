#pragma once

#include "check/judge/Printout.h"
#include "check/run/Process.h"
#include "check/verdict/Verdict.h"

namespace clew {

struct PrintoutOptions {
    PrintoutRules rules;
    int runs = 20;
    std::string input = "5\n20\n";
    std::optional<double> seconds;
};

// Each of these verdicts has one part.

/// Runs a program for the terminal lab several times, and judges its last drawing each time. The
/// first bad run reports all its failures. Later bad runs report only their first Fault. Throws
/// Error if the program cannot be started, and passes on Cancelled from `progress`.
Verdict checkPrintouts(const Program& program, const PrintoutOptions& options,
                       const Progress& progress = ignoreProgress);

/// Judges the last drawing in what such a program printed. Throws Error if an endpoint lies outside
/// the drawing.
Verdict checkPrintout(std::string_view text, const PrintoutRules& rules);
/// The same for a saved printout, or standard input for "-". Throws Error if it cannot be read.
Verdict checkPrintoutFile(const std::string& path, const PrintoutRules& rules);

} // namespace clew
