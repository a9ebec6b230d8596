#pragma once

#include "check/class/Students.h"

namespace clew {

/// Puts a student's work in one folder. A later attempt replaces the files that it has, and keeps
/// the others. Throws Error if a possibly wanted file cannot be opened, or if there are two labs
/// and their names do not say which one to mark.
Gathered gather(const Student& student, Wanted wanted, const Progress& progress = ignoreProgress);

/// A short hash of the code in a folder. It does not depend on the files' names or places.
std::string fingerprintOf(const std::string& folder, Wanted wanted);

/// A name for each student's file or folder: valid on every system, and unique.
std::vector<std::string> fileNamesFor(std::span<const Student> students);

/// Copies each student's work to a subfolder of `folder`. Returns a message for each failure.
std::vector<std::string> unpackClass(std::span<const Student> students, Wanted wanted,
                                     const std::string& folder,
                                     const Progress& progress = ignoreProgress);

/// Makes a folder, and its parents. Throws Error.
void makeFolder(const std::string& folder);

/// At most the first `most` bytes of a file. It is empty if the file cannot be read.
std::string startOfFile(const std::string& path, std::size_t most = 16 << 20);

} // namespace clew
