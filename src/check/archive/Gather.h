#pragma once

#include "check/run/ScratchFolder.h"
#include "maze/Progress.h"

#include <memory>
#include <span>
#include <vector>

namespace clew {

/// A file, a folder or a zip that someone handed in.
struct HandedIn {
    std::string path;
    std::string name; ///< The student's name for it. The course site may have renamed it.
};

/// One submission as ordinary files in one folder.
struct Gathered {
    std::string folder;
    /// Owns `folder` if that is a copy. Null if `folder` is the student's original.
    std::shared_ptr<const ScratchFolder> copy;
};

/// Tells from a file's name whether the file may be the student's program.
using Wanted = bool (*)(std::string_view name);

/// Whether this is the name of a .java file, and contains MazeGridPanel or MyMaze.
bool isLabSourceName(std::string_view name);

/// Unpacks zips and copies files into a temporary folder; later items replace earlier ones. Inner
/// zips are unpacked too, until a wanted file is found. A single folder is not copied, unless its
/// work is zipped or has a path that is not UTF-8, which Java and Qt cannot open. Throws Error
/// above Allowance::forSubmission(), or if a possibly wanted file cannot be unpacked.
Gathered gather(std::span<const HandedIn> items, Wanted wanted,
                const Progress& progress = ignoreProgress);
Gathered gather(const std::string& path, Wanted wanted, const Progress& progress = ignoreProgress);

/// The sorted, relative paths of all files and folders, down to `levels` levels. A folder's path
/// ends in /. Hidden names are left out, and links to folders are not followed. Throws Error if
/// there are too many; the message names no file.
std::vector<std::string> listFolder(const std::string& folder, int levels = 100);

/// A file's name as plain text. If it is not UTF-8, its bytes are written out, as in M%81ller.
std::string shownName(std::string name);

/// Runs `work`, and puts `name` before the message of any Error. An error from std::filesystem
/// becomes an Error too. A full disk becomes DiskFull, without the name.
void workingOn(std::string_view name, const std::function<void()>& work);

/// False also if the path cannot be read.
bool isFolderAt(const std::string& path);

/// Whether `path` is `place` or is inside it, after links are followed. They need not exist.
bool liesIn(const std::string& path, const std::string& place);

/// The last part of a path, without any / at its end.
std::string lastPartOf(std::string_view path);

} // namespace clew
