#pragma once

#include "check/archive/Gather.h"

#include <optional>

namespace clew {

/// One entry of a class, and the name that its student gave it.
struct Upload {
    std::string path;
    std::string name;
    int attempt = 0;     ///< A student's later attempts have higher numbers.
    std::string trouble; ///< Why it could not be unpacked, if so.
};

/// Whoever one row of the marks is for.
struct Student {
    /// The entry's name as it stands in the class, or the common prefix of several entries. Like
    /// `name` and `id`, it is plain text.
    std::string folder;
    std::string name;
    std::vector<Upload> uploads; ///< The oldest first.
    std::string id;              ///< Their number or user name on the course site, if known.
    std::optional<bool> late;
    /// Their work is one loose file, among others of which nobody knows the owner.
    bool mayLackFiles = false;
};

struct ClassList {
    std::string site;                    ///< "Canvas", or empty if no site's naming fits.
    std::vector<Student> students;       ///< Sorted by name.
    std::vector<std::string> otherFiles; ///< Those that are the site's own, and no student's.
};

/// Gives the text of an entry, or nothing.
using EntryReader = std::function<std::string(const std::string& entry)>;

/// Shares out the entries at the top of a class; a folder's name ends in /. Entries are one
/// student's only where a site's naming proves it, and otherwise each is a row. `title` is the name
/// of the folder that holds them. An upload's path is its entry.
ClassList studentsOf(
    std::span<const std::string> entries, const std::string& title = "",
    const EntryReader& read = [](const std::string& /*entry*/) { return std::string(); });

/// Whether a course's site may have given an entry this name.
bool isFromCourseSite(const std::string& entry);

} // namespace clew
