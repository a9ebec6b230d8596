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
    std::string name; ///< What they called it. A course's site may have renamed it since.
};

/// One submission as ordinary files in one folder.
struct Gathered {
    std::string folder;
    /// Keeps the folder, if it is a copy. Null if it is the student's own.
    std::shared_ptr<const ScratchFolder> copy;
};

/// Says by its name alone whether a file is what is being looked for.
using Wanted = bool (*)(std::string_view name);

/// Whether this is the name of the file that the student writes in either lab, or a .java file's
/// name that holds it.
bool isLabSourceName(std::string_view name);

/// Unpacks zips and copies files into a scratch folder; later items replace earlier ones. Zips
/// inside them are unpacked too, until a wanted file shows. A single folder is used where it is,
/// unless its work is zipped or has a path that is not UTF-8, which Java and Qt cannot open.
/// Throws Error past Allowance::forSubmission(), or if what may be the work cannot be unpacked.
Gathered gather(std::span<const HandedIn> items, Wanted wanted,
                const Progress& progress = ignoreProgress);
Gathered gather(const std::string& path, Wanted wanted, const Progress& progress = ignoreProgress);

/// The paths from `folder` of the files and folders in it, sorted, down to `levels` levels. Those
/// of folders end in /. Hidden ones are left out, and links to folders are not entered.
/// Throws Error if there are more than a submission may have; the message names no file.
std::vector<std::string> listFolder(const std::string& folder, int levels = 100);

/// A file's name as plain text. If it is not UTF-8, its bytes are written out, as in M%81ller.
std::string shownName(std::string name);

/// Does `work`, and puts the name of what it works on before the message of any Error. A failure of
/// std::filesystem becomes an Error too. A full disk becomes DiskFull, which has no name before it.
void workingOn(std::string_view name, const std::function<void()>& work);

/// Whether `path` is `place` or lies below it, once links are followed. Neither need exist.
bool liesIn(const std::string& path, const std::string& place);

/// The last part of a path, without any / at its end.
std::string lastPartOf(std::string_view path);

} // namespace clew
