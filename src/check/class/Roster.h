#pragma once

#include "check/class/Students.h"

namespace clew {

/// A class, ready to be marked.
struct Roster {
    std::vector<Student> students; ///< At least one, sorted by name.
    /// If the class came as a zip, the students' paths lead here, and last as long as it does.
    std::shared_ptr<const ScratchFolder> unpacked;
};

/// Reads a folder or a zip as a lecturer downloads it. Throws Error if it cannot be read, is empty,
/// is past Allowance::forClass(), or is one student's files.
Roster openClass(const std::string& path, const Progress& progress = ignoreProgress);

/// Takes each subfolder for a student, under its own name. Throws Error if there is none.
Roster openSubfolders(const std::string& folder);

/// Whether a folder or a zip looks like a class's labs and not one student's. This goes by names
/// alone, and unpacks nothing. It is false for what cannot be read.
bool isClass(const std::string& path, const Progress& progress = ignoreProgress);

/// The student's files in one folder. Throws Error, with the reason for their row.
Gathered gather(const Student& student, Wanted wanted, const Progress& progress = ignoreProgress);

} // namespace clew
