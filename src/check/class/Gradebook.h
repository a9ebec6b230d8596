#pragma once

#include "check/class/Grade.h"

namespace clew {

/// A course site's export, with marks in one of its columns.
struct FilledGradebook {
    std::string bytes;
    std::string column; ///< Its whole title.
    int filled = 0;
    /// Who got no mark and why, and whose mark may not be final, as whole lines.
    std::vector<std::string> remarks;
};

/// The bytes of an export. Throws Error.
std::string loadGradebook(const std::string& path);

// These throw Error, whose message names no file.

/// The titles of the columns that may take marks.
std::vector<std::string> gradebookColumns(std::string_view exported);

/// `column` may leave out what the site adds to a title, such as Canvas's number.
FilledGradebook fillGradebook(std::string_view exported, const std::string& column,
                              std::span<const Grade> grades);

} // namespace clew
