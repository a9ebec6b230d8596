// Merges all the uploads of one student into one folder.

#include "check/class/Work.h"

#include "check/archive/Zip.h"
#include "formats/Formats.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

struct WorkFile {
    std::string source;
    std::string path; ///< Its relative path in the student's work.
    std::string role; ///< The file's name. For a lab's main file, the name of its class.
    const Upload* upload = nullptr;
    bool wasZipped = false;

    bool isLab() const { return role == "MazeGridPanel" || role == "MyMaze"; }
};

std::string roleOf(const std::string& path)
{
    static const QRegularExpression declaration(R"(^[\w \t]*\bclass\s+(MazeGridPanel|MyMaze)\b)",
                                                QRegularExpression::MultilineOption);
    const std::string name = lastPartOf(path);
    if (name == "MazeGridPanel.java" || name == "MyMaze.java") {
        return name.substr(0, name.find('.'));
    }
    const std::string text = extensionOf(name) == ".java" ? startOfFile(path) : "";
    const QRegularExpressionMatch match = declaration.match(QString::fromLatin1(text));
    return match.hasMatch() ? match.captured(1).toStdString() : name;
}

/// If a folder has several zips and no other work, each zip counts as a separate upload.
std::vector<Upload> uploadsOf(const Student& student, Wanted wanted)
{
    std::vector<Upload> uploads;
    for (const Upload& upload : student.uploads) {
        const auto inside = upload.problem.empty() && isFolderAt(upload.path)
                                ? listFolder(upload.path, 1)
                                : std::vector<std::string>();
        const auto mayBeWork = [&](const std::string& name) {
            return name.ends_with('/') || wanted(name);
        };
        if (std::ranges::count_if(inside, isZipName) < 2 ||
            std::ranges::any_of(inside, mayBeWork)) {
            uploads.push_back(upload);
            continue;
        }
        for (const std::string& name : inside) {
            uploads.push_back({upload.path + '/' + name, name, upload.attempt});
        }
    }
    return uploads;
}

Gathered gatherUpload(const Upload& upload, Wanted wanted, const Progress& progress)
{
    if (!upload.problem.empty()) {
        throw Error(upload.problem);
    }
    const HandedIn item{upload.path, upload.name};
    return gather({&item, 1}, wanted, progress);
}

/// Adds one upload's files to `work`. They replace the matching files of earlier uploads.
void overlay(std::vector<WorkFile>& work, std::vector<WorkFile> fresh, bool isWork, Wanted wanted)
{
    const Upload& upload = *fresh.front().upload;
    const bool isProject = isWork && fresh.front().wasZipped;
    std::erase_if(work, [&](const WorkFile& old) {
        return isProject && old.wasZipped && old.upload->attempt < upload.attempt;
    });
    for (WorkFile& file : fresh) {
        const bool isAtTop = file.path.find('/') == std::string::npos;
        std::erase_if(work, [&](const WorkFile& old) {
            if (old.role != file.role) {
                return false;
            }
            if (old.upload->attempt == upload.attempt && (file.isLab() || wanted(file.role)) &&
                startOfFile(old.source) != startOfFile(file.source)) {
                throw Error(fmt::format("There are two labs, in {} and in {}, and their names do "
                                        "not say which is to be marked.",
                                        shownName(lastPartOf(old.upload->path)),
                                        shownName(lastPartOf(upload.path))));
            }
            if (isAtTop && !isProject) {
                file.path = old.path.substr(0, old.path.rfind('/') + 1) + lastPartOf(file.path);
            }
            return file.isLab() || isAtTop || old.path == file.path ||
                   old.path.find('/') == std::string::npos;
        });
    }
    work.insert(work.end(), fresh.begin(), fresh.end());
}

} // namespace

Gathered gather(const Student& student, Wanted wanted, const Progress& progress)
{
    const std::vector<Upload> uploads = uploadsOf(student, wanted);
    if (uploads.size() == 1) {
        return gatherUpload(uploads.front(), wanted, progress);
    }
    std::vector<Gathered> opened;
    std::vector<WorkFile> work;
    std::exception_ptr problem;
    int brokenAttempt = -1;
    int workAttempt = -1;
    for (const Upload& upload : uploads) {
        std::vector<WorkFile> files;
        try {
            const Gathered& one = opened.emplace_back(gatherUpload(upload, wanted, progress));
            const bool wasZipped = isZipName(upload.name) || (one.copy && isFolderAt(upload.path));
            for (const std::string& path : listFolder(one.folder)) {
                if (!path.ends_with('/') && !isZipName(path)) {
                    const std::string source = fmt::format("{}/{}", one.folder, path);
                    files.push_back({source, path, roleOf(source), &upload, wasZipped});
                }
            }
        } catch (const DiskFull&) {
            throw;
        } catch (const Error&) {
            problem = std::current_exception();
            brokenAttempt = upload.attempt;
        }
        const bool isWork = std::ranges::any_of(files, [&](const WorkFile& file) {
            return file.isLab() || (wanted(file.role) && !isLabSourceName(file.role));
        });
        workAttempt = isWork ? upload.attempt : workAttempt;
        if (!files.empty()) {
            overlay(work, std::move(files), isWork, wanted);
        }
    }
    // Ignore a broken upload, such as a zip of screenshots, unless it is newer than the work.
    if (brokenAttempt > workAttempt) {
        std::rethrow_exception(problem);
    }
    std::vector<HandedIn> items;
    std::ranges::transform(work, std::back_inserter(items),
                           [](const WorkFile& file) { return HandedIn{file.source, file.path}; });
    return items.empty() ? opened.back() : gather(items, wanted, progress);
}

} // namespace clew
