#pragma once

#include <span>
#include <string>

namespace clew {

/// One line, with its line break. No spreadsheet will run any of it as a formula, whether it splits
/// lines at commas, semicolons, tabs or bars.
std::string csvLine(std::span<const std::string> fields);

/// As a file must hold it: Excel takes a CSV for UTF-8 only after a byte-order mark.
std::string csvForSaving(const std::string& csv);

} // namespace clew
