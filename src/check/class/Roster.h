#pragma once

#include "check/class/Students.h"

namespace clew {

/// A class, ready to be marked.
struct Roster : ClassList {
    std::string path; ///< The absolute path of the folder or the zip.
    /// If the class came as a zip, this owns the folder that the students' paths point into.
    std::shared_ptr<const ScratchFolder> unpacked;

    /// Removes the row for a file that is not a submission, such as the saved marks.
    void leaveOut(const std::string& file);
    /// "Found 98 students in a download from Canvas", and the files that have no row.
    std::string summary() const;
};

/// Reads a folder or a zip as a lecturer downloads it. Throws Error if it cannot be read, is empty,
/// is above Allowance::forClass(), or is one student's files.
Roster openClass(const std::string& path, const Progress& progress = ignoreProgress,
                 Wanted wanted = isLabSourceName);

/// Treats each subfolder as a student with that name. Throws Error if there is none.
Roster openSubfolders(const std::string& folder);

/// Whether a folder or a zip seems to hold a whole class, and not one student's work. It looks only
/// at the names, and unpacks nothing. Returns false if the path cannot be read.
bool isClass(const std::string& path, const Progress& progress = ignoreProgress,
             Wanted wanted = isLabSourceName);

} // namespace clew
