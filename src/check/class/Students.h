#pragma once

#include "check/archive/Gather.h"

#include <optional>

namespace clew {

/// A top-level file or folder of a class, and the name that the student gave it.
struct Upload {
    std::string path;
    std::string name;
    int attempt = 0;     ///< A student's later attempts have higher numbers.
    std::string problem; ///< Why it could not be unpacked, if so.
};

/// The person that one row of marks belongs to.
struct Student {
    /// The entry's name in the download, or the common prefix of several entries. Like `name` and
    /// `id`, it is plain text.
    std::string folder;
    std::string name;
    std::vector<Upload> uploads; ///< The oldest first.
    std::string id;              ///< Their number or user name on the course site, if known.
    std::optional<bool> late;
    /// Their work is one top-level file, and other such files with no known owner may belong to it.
    bool mayLackFiles = false;
};

struct ClassList {
    std::string site;                    ///< "Canvas", or empty if no site's naming fits.
    std::vector<Student> students;       ///< Sorted by name.
    std::vector<std::string> otherFiles; ///< Files that belong to no student.
};

/// Gives the text of an entry, or nothing.
using EntryReader = std::function<std::string(const std::string& entry)>;

/// Groups the top-level entries of a class by student; a folder's name ends in /. Entries are
/// grouped only if a site's naming proves that they belong together. Any other entry gets its own
/// row. `title` is the name of the class's folder. Each Upload::path is set to the entry's name.
ClassList studentsOf(
    std::span<const std::string> entries, const std::string& title = "",
    const EntryReader& read = [](const std::string& /*entry*/) { return std::string(); });

/// Whether a course's site may have given an entry this name.
bool isFromCourseSite(const std::string& entry);

} // namespace clew
