#pragma once

#include "check/class/Students.h"

namespace clew {

/// A student's work in one folder. A later attempt replaces the files that it has, and keeps the
/// others. Throws Error if what may be the work cannot be opened, or if there are two labs and the
/// names do not say which is meant.
Gathered gather(const Student& student, Wanted wanted, const Progress& progress = ignoreProgress);

/// A short text that changes whenever the code in a folder does, wherever in it that code lies.
std::string fingerprintOf(const std::string& folder, Wanted wanted);

/// A name for each student's file or folder: valid on every system, and unlike the others.
std::vector<std::string> fileNamesFor(std::span<const Student> students);

/// Copies each student's work to a subfolder of `folder`. Gives a line for each that it could not.
std::vector<std::string> unpackClass(std::span<const Student> students, Wanted wanted,
                                     const std::string& folder,
                                     const Progress& progress = ignoreProgress);

/// Makes a folder, with those above it. Throws Error.
void makeFolder(const std::string& folder);

/// At most the first `most` bytes of a file. It is empty if the file cannot be read.
std::string startOfFile(const std::string& path, std::size_t most = 16 << 20);

} // namespace clew
