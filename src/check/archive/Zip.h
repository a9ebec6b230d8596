#pragma once

#include "maze/Progress.h"

#include <cstdint>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace clew {

/// Limits on the bytes and the entries that may be unpacked or copied.
class Allowance {
public:
    static Allowance forSubmission() { return {500, 50'000}; }
    static Allowance forClass() { return {10'000, 500'000}; }

    Allowance(std::int64_t megabytes, std::int64_t entries);

    /// Counts one entry of this size. Throws Error above either limit; the message names no file.
    void spend(std::int64_t bytes);

private:
    std::int64_t m_mostBytes;
    std::int64_t m_mostEntries;
    std::int64_t m_bytes = 0;
    std::int64_t m_entries = 0;
};

struct ZipEntry {
    enum class Kind { File, Folder };

    /// A relative path in UTF-8, with / between its parts. It never leads out of the target folder.
    std::string name;
    Kind kind = Kind::File;
    std::int64_t size = 0;   ///< After unpacking. Clew never writes more than this.
    std::int64_t number = 0; ///< The entry's index in the zip.
    std::string problem;     ///< Why it cannot be unpacked: "is protected by a password".

    /// Whether this is code or a zip that cannot be unpacked. A lost picture changes no mark.
    bool losesWork() const;
};

/// Whether the name ends in .zip.
bool isZipName(std::string_view name);

/// Whether a file or folder of this name is made by a tool and not by the user: .git, __MACOSX.
bool isHiddenName(std::string_view name);
bool hasHiddenPart(const std::string& path);

/// The entries in order, without links and without paths that lead out of the folder. Throws Error
/// if the file is not a zip or has too many entries; the message names no file.
std::vector<ZipEntry> listZip(const std::string& path, const Progress& progress = ignoreProgress);

/// Call after a failed write in the temporary folder. Throws DiskFull if the disk is full.
void stopIfDiskIsFull(const std::system_error& error);

/// Writes each entry that has no `problem` under its `name`, and sets `problem` if that fails. The
/// entries come from listZip(). If two have the same name, the later one wins. Throws DiskFull.
void unzip(const std::string& path, std::span<ZipEntry> entries, const std::string& folder,
           const Progress& progress = ignoreProgress);

} // namespace clew
