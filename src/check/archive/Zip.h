#pragma once

#include "maze/Progress.h"

#include <cstdint>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace clew {

/// How much may still be unpacked or copied.
class Allowance {
public:
    static Allowance forSubmission() { return {500, 50'000}; }
    static Allowance forClass() { return {10'000, 500'000}; }

    Allowance(std::int64_t megabytes, std::int64_t entries);

    /// Counts one entry of this size. Throws Error past either limit; the message names no file.
    void spend(std::int64_t bytes);

private:
    std::int64_t m_mostBytes;
    std::int64_t m_mostEntries;
    std::int64_t m_bytes = 0;
    std::int64_t m_entries = 0;
};

struct ZipEntry {
    enum class Kind { File, Folder };

    /// Valid UTF-8, with / between its parts. It stays inside the folder that it is unpacked in.
    std::string name;
    Kind kind = Kind::File;
    std::int64_t size = 0;   ///< Unpacked. No more than this is ever written.
    std::int64_t number = 0; ///< Its place in the zip.
    std::string trouble;     ///< Why it is not unpacked: "is protected by a password".

    /// Whether it was not unpacked, and may be needed. A picture that is lost costs nobody a mark.
    bool isMissed() const;
};

/// Whether the name ends in .zip.
bool isZipName(std::string_view name);

/// Whether a file or folder of this name is the system's and not the user's: .git, __MACOSX.
bool isHiddenName(std::string_view name);
bool hasHiddenPart(const std::string& path);

/// The entries in their order, without links and those that would climb out of the folder.
/// Throws Error if it is no zip or has too many entries; the message names no file.
std::vector<ZipEntry> listZip(const std::string& path, const Progress& progress = ignoreProgress);

/// For a failed write in the temporary folder. Throws DiskFull if that is the cause.
void stopIfDiskIsFull(const std::system_error& error);

/// Writes those of listZip()'s entries that have no trouble, under the names that they now have,
/// and notes any new trouble in them. Of two files with one name, the later stays.
/// Throws DiskFull.
void unzip(const std::string& path, std::span<ZipEntry> entries, const std::string& folder,
           const Progress& progress = ignoreProgress);

} // namespace clew
