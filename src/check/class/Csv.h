#pragma once

#include <span>
#include <string>

namespace clew {

/// One CSV line, with its line break. No spreadsheet will run a field as a formula, whether it
/// splits lines at commas, semicolons, tabs or |.
std::string csvLine(std::span<const std::string> fields);

/// Adds a byte-order mark unless the text is ASCII. Excel needs the mark to read UTF-8.
std::string csvForSaving(const std::string& csv);

} // namespace clew
