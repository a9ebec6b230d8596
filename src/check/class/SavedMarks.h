#pragma once

#include "check/class/Grade.h"

namespace clew {

/// Whether a path is a file whose name ends in .json.
bool isMarksFile(const std::string& path);

/// Reads what gradesAsJson() gave for a lab. Throws Error, whose message names no file.
std::vector<Grade> gradesFromJson(std::string_view text);
/// Throws Error.
std::vector<Grade> loadMarks(const std::string& path);

/// For each of the students, the place of their earlier row, if they have one.
std::vector<std::optional<std::size_t>> earlierPlaces(std::span<const Student> students,
                                                      std::span<const Grade> earlier);

/// Gives a new row the lecturer's work on the same student's earlier one.
void keepChanges(Grade& grade, const Grade& earlier);

/// The same for a class. A student who has gone keeps their row if the lecturer has worked on it.
std::vector<Grade> withChangesKept(std::vector<Grade> grades, std::span<const Grade> earlier);

} // namespace clew
