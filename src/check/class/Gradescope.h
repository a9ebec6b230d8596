#pragma once

#include "check/verdict/Verdict.h"

#include <functional>

namespace clew {

/// Gradescope's results.json, with a test for each part. It is marked as text, not HTML.
std::string gradescopeResults(const Verdict& verdict);

/// Runs `check`, and saves its results in the file `results`. An autograder always needs that file,
/// so it is saved even if `check` throws. Throws Error first if `results` is a file of the lab.
Verdict checkForGradescope(const std::string& lab, const std::string& results,
                           const std::function<Verdict()>& check);

} // namespace clew
