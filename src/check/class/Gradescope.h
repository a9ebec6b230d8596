#pragma once

#include "check/verdict/Verdict.h"

#include <functional>

namespace clew {

/// Gradescope's results.json, with a test for each part. It is marked as text, not HTML.
std::string gradescopeResults(const Verdict& verdict);

/// Does `check`, and saves its results. An autograder needs those whatever was handed in, so they
/// are saved too if `check` throws. Throws Error at once if `results` is one of the files of `lab`.
Verdict checkForGradescope(const std::string& lab, const std::string& results,
                           const std::function<Verdict()>& check);

} // namespace clew
