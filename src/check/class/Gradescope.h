#pragma once

#include "check/labs/CheckLab.h"

namespace clew {

/// Gradescope's results.json, with a test for each part. It is marked as text, not HTML.
std::string gradescopeResults(const Verdict& verdict);
/// The same for a submission that could not be checked, which scores 0.
std::string gradescopeRefusal(std::string_view reason);

} // namespace clew
