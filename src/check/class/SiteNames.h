#pragma once

#include "check/class/Students.h"

#include <cstdint>

namespace clew {

/// The parts of a file or folder name in a course site's download.
struct EntryName {
    std::string entry; ///< Without any / at its end.
    bool isFolder = false;
    std::string student;
    std::string id;
    std::string prefix; ///< The start of the name, which all entries of one attempt share.
    std::string file;   ///< The file's name when it was uploaded.
    std::string time;   ///< The time of the attempt, as text that sorts in time order.
    std::string word;   ///< Blackboard's word for "attempt", or Canvas's for "late".
    std::uint64_t upload = 0;
};

/// How one course site names the entries of its download.
struct Site {
    std::string name;
    /// Regular expressions, whose groups are named after the members of EntryName.
    std::vector<const char*> patterns;
    /// The file that the site itself adds.
    std::string ownFile;
    /// Looks at all the names together, and fills in missing parts. Returns false if the names
    /// match the patterns only by chance.
    bool (*confirm)(std::vector<EntryName>& names, const EntryReader& read) = nullptr;

    std::optional<EntryName> parse(const std::string& entry) const;
};

/// The sites with the most specific patterns come first.
std::span<const Site> courseSites();

/// Removes the number that a site or a browser adds to a copy: MyMaze-1.java or MyMaze (2).java.
std::string withoutCopyNumber(const std::string& file);

/// An entry's name without its extension.
std::string stemOf(const EntryName& name);

} // namespace clew
