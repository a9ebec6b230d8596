#pragma once

#include "check/archive/Gather.h"

#include <optional>

namespace clew {

/// Whoever one row of the marks is for.
struct Student {
    /// The entry's name as it stands in the class, or the common prefix of several entries. Like
    /// `name`, it is plain text.
    std::string folder;
    std::string name;
    std::vector<HandedIn> handedIn; ///< At least one, the oldest first.
    std::string trouble;            ///< Why their files could not be unpacked, if so.
    std::string id;                 ///< Their number or user name on the course site, if known.
    std::optional<bool> late;
};

/// Shares out the entries at the top of a class, by the names that Canvas, Moodle and Blackboard
/// give them, and sorts the students by name. A folder's name ends in /. The path of what is handed
/// in is its entry. This reads no file.
std::vector<Student> studentsOf(std::span<const std::string> entries);

/// Whether a course's site gave an entry this name.
bool isFromCourseSite(const std::string& entry);

} // namespace clew
