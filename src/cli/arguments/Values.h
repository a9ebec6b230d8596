#pragma once

#include "cli/arguments/Command.h"
#include "maze/Cell.h"
#include "maze/Random.h"

namespace clew::cli {

// These parse the values of flags, in any locale. Each throws an Error that says what was expected.

std::int64_t wholeNumber(const std::string& text, std::int64_t lowest, std::int64_t highest);
/// With a decimal point or a decimal comma.
double decimalNumber(const std::string& text, double lowest, double highest);
Seed seedValue(const std::string& text);
/// Parses "R,C".
Cell cellValue(const std::string& text);
/// Turns the two characters \n into a line break, and ends the last line, as Enter would.
std::string typedLines(std::string text);

/// An option whose value is one of `names`, in upper or lower case. `take` gets its index. The
/// error for any other value calls it an unknown `kind`.
Option choiceOption(Option option, std::string kind, std::vector<std::string> names,
                    std::function<void(std::size_t place)> take);

} // namespace clew::cli
