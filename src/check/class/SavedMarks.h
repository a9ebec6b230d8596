#pragma once

#include "check/class/Grade.h"

namespace clew {

/// Whether a path is a file whose name ends in .json.
bool isMarksFile(const std::string& path);

/// Reads a lab's marks, as gradesAsJson() writes them. Throws Error, whose message names no file.
std::vector<Grade> gradesFromJson(std::string_view text);
/// Reads those marks from a file. Throws Error.
std::vector<Grade> loadMarks(const std::string& path);

/// For each student, the index of their row in `earlier`, if they have one.
std::vector<std::optional<std::size_t>> earlierPlaces(std::span<const Student> students,
                                                      std::span<const Grade> earlier);

/// Copies the lecturer's edits from a student's earlier row to their new row.
void keepChanges(Grade& grade, const Grade& earlier);

/// keepChanges() for a whole class. A student who is now missing keeps their row if it was edited.
std::vector<Grade> withChangesKept(std::vector<Grade> grades, std::span<const Grade> earlier);

} // namespace clew
