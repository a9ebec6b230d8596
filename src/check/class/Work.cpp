#include "check/class/Work.h"

#include "check/archive/Zip.h"
#include "formats/Formats.h"
#include "platform/FileNames.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>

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

bool isFolderPath(const std::string& path)
{
    std::error_code ignored;
    return std::filesystem::is_directory(platform::nativePath(path), ignored);
}

/// If a folder has several zips and no other work, each zip counts as a separate upload.
std::vector<Upload> uploadsOf(const Student& student, Wanted wanted)
{
    std::vector<Upload> uploads;
    for (const Upload& upload : student.uploads) {
        const auto inside = upload.trouble.empty() && isFolderPath(upload.path)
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
    if (!upload.trouble.empty()) {
        throw Error(upload.trouble);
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
    std::exception_ptr trouble;
    int troubledAttempt = -1;
    int workAttempt = -1;
    for (const Upload& upload : uploads) {
        std::vector<WorkFile> files;
        try {
            const Gathered& one = opened.emplace_back(gatherUpload(upload, wanted, progress));
            const bool wasZipped =
                isZipName(upload.name) || (one.copy && isFolderPath(upload.path));
            for (const std::string& path : listFolder(one.folder)) {
                if (!path.ends_with('/') && !isZipName(path)) {
                    const std::string source = fmt::format("{}/{}", one.folder, path);
                    files.push_back({source, path, roleOf(source), &upload, wasZipped});
                }
            }
        } catch (const DiskFull&) {
            throw;
        } catch (const Error&) {
            trouble = std::current_exception();
            troubledAttempt = upload.attempt;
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
    if (troubledAttempt > workAttempt) {
        std::rethrow_exception(trouble);
    }
    std::vector<HandedIn> items;
    std::ranges::transform(work, std::back_inserter(items),
                           [](const WorkFile& file) { return HandedIn{file.source, file.path}; });
    return items.empty() ? opened.back() : gather(items, wanted, progress);
}

std::string fingerprintOf(const std::string& folder, Wanted wanted)
{
    std::multiset<QByteArray> files;
    for (const std::string& path : listFolder(folder)) {
        if (!path.ends_with('/') && (wanted(lastPartOf(path)) || extensionOf(path) == ".java")) {
            files.insert(QCryptographicHash::hash(startOfFile(fmt::format("{}/{}", folder, path)),
                                                  QCryptographicHash::Sha256));
        }
    }
    QCryptographicHash whole(QCryptographicHash::Sha256);
    for (const QByteArray& file : files) {
        whole.addData(file);
    }
    return whole.result().toHex().left(16).toStdString();
}

std::vector<std::string> fileNamesFor(std::span<const Student> students)
{
    static const QRegularExpression unsafe(R"(^[-._]|[^\p{L}\p{M}\p{N}_.-]|\.$)");
    static const QRegularExpression device(R"(^(?i)(con|prn|aux|nul|com\d|lpt\d)(?=\.|$))");
    constexpr int longestPart = 30; // Two of them fit in 255 bytes, in any alphabet.
    std::set<QString> taken;
    std::vector<std::string> names;
    for (const Student& student : students) {
        QString stem = QString::fromStdString(student.name).left(longestPart);
        if (!student.name.ends_with(student.id)) {
            stem += '-' + QString::fromStdString(student.id).right(longestPart);
        }
        stem.replace(unsafe, "_").replace(device, R"(\1_)");
        QString name = stem.isEmpty() ? "_" : stem;
        const auto folded = [&] { return name.normalized(QString::NormalizationForm_C).toLower(); };
        for (int number = 2; !taken.insert(folded()).second; ++number) {
            name = stem + '-' + QString::number(number);
        }
        names.push_back(name.toStdString());
    }
    return names;
}

std::vector<std::string> unpackClass(std::span<const Student> students, Wanted wanted,
                                     const std::string& folder, const Progress& progress)
{
    namespace fs = std::filesystem;
    const std::vector<std::string> names = fileNamesFor(students);
    std::vector<std::string> missed;
    for (std::size_t place = 0; place < students.size(); ++place) {
        progress(static_cast<double>(place) / static_cast<double>(students.size()));
        const std::string home = folder + '/' + names[place] + '/';
        makeFolder(home);
        Gathered work;
        std::vector<std::string> paths;
        try {
            work = gather(students[place], wanted);
            paths = listFolder(work.folder);
        } catch (const DiskFull&) {
            throw;
        } catch (const Error& error) {
            missed.push_back(fmt::format("{} is empty: {}", names[place], error.what()));
        }
        for (const std::string& path : paths) {
            const fs::path source = platform::nativePath(work.folder + '/' + path);
            const fs::path target = platform::nativePath(home + path);
            std::error_code cause;
            if (fs::is_regular_file(fs::symlink_status(source, cause))) {
                makeFolder(platform::pathText(target.parent_path()));
                fs::remove(target, cause);
                if (!fs::copy_file(source, target, cause)) {
                    throw Error(fmt::format("{}: cannot be written: {}", shownName(home + path),
                                            cause.message()));
                }
            }
        }
    }
    return missed;
}

void makeFolder(const std::string& folder)
{
    std::error_code cause;
    if (std::filesystem::create_directories(platform::nativePath(folder), cause); cause) {
        throw Error(
            fmt::format("{}: the folder cannot be made: {}", shownName(folder), cause.message()));
    }
}

std::string startOfFile(const std::string& path, std::size_t most)
{
    std::error_code cause;
    const std::uintmax_t size = std::filesystem::file_size(platform::nativePath(path), cause);
    std::string bytes(cause ? 0 : std::min<std::uintmax_t>(size, most), '\0');
    if (!bytes.empty() && !std::ifstream(platform::nativePath(path), std::ios::binary)
                               .read(bytes.data(), std::ssize(bytes))) {
        bytes.clear();
    }
    return bytes;
}

} // namespace clew
