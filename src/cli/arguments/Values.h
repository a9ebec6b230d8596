#pragma once

#include "cli/arguments/Command.h"
#include "maze/Cell.h"
#include "maze/Random.h"

namespace clew::cli {

// Read the values of flags, in any locale. Each throws an Error that says what was wanted.

std::int64_t wholeNumber(const std::string& text, std::int64_t lowest, std::int64_t highest);
/// With a decimal point or a decimal comma.
double decimalNumber(const std::string& text, double lowest, double highest);
Seed seedValue(const std::string& text);
/// "R,C"
Cell cellValue(const std::string& text);
/// A shell passes \n on as two characters, and a program waits for the end of the last line.
std::string typedLines(std::string text);

/// An option that takes one of `names`, in either case, and passes on its place among them. A wrong
/// one is called an unknown `kind`.
Option choiceOption(Option option, std::string kind, std::vector<std::string> names,
                    std::function<void(std::size_t place)> take);

} // namespace clew::cli
