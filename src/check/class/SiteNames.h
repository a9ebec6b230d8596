#pragma once

#include "check/class/Students.h"

#include <cstdint>

namespace clew {

/// What an entry's name says, if it is read as one site names its entries.
struct EntryName {
    std::string entry; ///< Without any / at its end.
    bool isFolder = false;
    std::string student;
    std::string id;
    std::string prefix; ///< What all the entries of one attempt begin with.
    std::string file;   ///< As it was uploaded.
    std::string time;   ///< Of the attempt, as text that sorts by time.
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
    /// Completes the names from what they say together. It is false if they only look like this
    /// site's.
    bool (*confirm)(std::vector<EntryName>& names, const EntryReader& read) = nullptr;

    std::optional<EntryName> parse(const std::string& entry) const;
};

/// Those whose names are hardest to mistake come first.
std::span<const Site> courseSites();

/// A site or a browser numbers a file that comes again: MyMaze-1.java or MyMaze (2).java.
std::string withoutCopyNumber(const std::string& file);

/// An entry's name without its extension.
std::string stemOf(const EntryName& name);

} // namespace clew
