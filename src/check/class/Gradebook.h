#pragma once

#include "check/class/Grade.h"

namespace clew {

/// A course site's export, with marks in one of its columns.
struct FilledGradebook {
    std::string bytes;
    std::string column; ///< The full title of the column that was filled.
    int filled = 0;
    /// Lines of text that list who got no mark and why, and whose mark may not be final.
    std::vector<std::string> remarks;
};

/// Reads a gradebook file. Throws Error.
std::string loadGradebook(const std::string& path);

// These throw Error, whose message names no file.

/// The titles of the columns that may take marks.
std::vector<std::string> gradebookColumns(std::string_view exported);

/// `column` may leave out what the site adds to a title, such as Canvas's number.
FilledGradebook fillGradebook(std::string_view exported, const std::string& column,
                              std::span<const Grade> grades);

} // namespace clew
