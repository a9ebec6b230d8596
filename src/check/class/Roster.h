#pragma once

#include "check/class/Students.h"

namespace clew {

/// A class, ready to be marked.
struct Roster : ClassList {
    std::string path; ///< Of the folder or the zip, from the root.
    /// If the class came as a zip, the students' paths lead here, and last as long as it does.
    std::shared_ptr<const ScratchFolder> unpacked;

    /// Takes out the row of a file that is no student's, such as the marks, if it has one.
    void leaveOut(const std::string& file);
    /// "Found 98 students in a download from Canvas", and the files that have no row.
    std::string summary() const;
};

/// Reads a folder or a zip as a lecturer downloads it. Throws Error if it cannot be read, is empty,
/// is past Allowance::forClass(), or is one student's files.
Roster openClass(const std::string& path, const Progress& progress = ignoreProgress,
                 Wanted wanted = isLabSourceName);

/// Takes each subfolder for a student, under its own name. Throws Error if there is none.
Roster openSubfolders(const std::string& folder);

/// Whether a folder or a zip looks like a class's labs and not one student's. This goes by names
/// alone, and unpacks nothing. It is false for what cannot be read.
bool isClass(const std::string& path, const Progress& progress = ignoreProgress,
             Wanted wanted = isLabSourceName);

} // namespace clew
