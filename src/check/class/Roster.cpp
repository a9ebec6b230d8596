#include "check/class/Roster.h"

#include "check/archive/Zip.h"
#include "check/class/SiteNames.h"
#include "check/class/Work.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace clew {
namespace {

/// The relative paths of everything in a class. A folder's path ends in /.
using Outline = std::vector<std::string>;

std::string topOf(const std::string& path)
{
    const std::size_t slash = path.find('/');
    return slash == std::string::npos ? path : path.substr(0, slash + 1);
}

Outline topsOf(const Outline& outline)
{
    std::set<std::string> tops;
    std::ranges::transform(outline, std::inserter(tops, tops.end()), topOf);
    return {tops.begin(), tops.end()};
}

bool isLooseLab(const std::string& path)
{
    return path == "MyMaze.java" || path == "MazeGridPanel.java";
}

/// The top-level entries that may hold a student's lab, zipped or not.
Outline labHoldersIn(const Outline& outline, Wanted wanted)
{
    Outline paths;
    std::ranges::copy_if(outline, std::back_inserter(paths), [&](const std::string& path) {
        return isZipName(path) || wanted(lastPartOf(path));
    });
    return topsOf(paths);
}

/// Whether the user has told Clew that the folder or zip is a class. If not, Clew must decide.
enum class Told { No, Yes };

/// One student's project may hold the lab twice, but then in folders such as src, out or backup.
bool looksLikeClass(const Outline& outline, Wanted wanted, Told told)
{
    static const QRegularExpression part("^(?i)(src|out|bin|build|target|tests?)/");
    static const QRegularExpression spareCopy("(?i)skeleton|starter|template|backup");
    const auto matching = [](const QRegularExpression& words) {
        return [&](const std::string& top) {
            return words.match(QString::fromStdString(top)).hasMatch();
        };
    };
    Outline holders = labHoldersIn(outline, wanted);
    if (std::ranges::any_of(holders, isFromCourseSite)) {
        return true;
    }
    std::erase_if(holders, matching(part));
    // If every entry has such a word, it is only part of the assignment's name.
    if (told == Told::No && !std::ranges::all_of(holders, matching(spareCopy))) {
        std::erase_if(holders, matching(spareCopy));
    }
    // A program at the top level means one student, unless there are many renamed copies of it.
    const auto isCopy = [](const std::string& top) {
        return !top.ends_with('/') && (isLabSourceName(top) || withoutCopyNumber(top) != top);
    };
    const auto isLoose = [&](const std::string& top) {
        return isLooseLab(top) || (!top.ends_with('/') && !isZipName(top) && !isCopy(top));
    };
    const auto loose = std::ranges::count_if(holders, isLoose);
    const auto copies = std::ranges::count_if(holders, isCopy);
    return told == Told::Yes ? copies > 1 || std::ssize(holders) - loose > 1
           : loose > 0       ? copies > 2
                             : holders.size() > 1;
}

/// The only top-level entry that may hold labs, or "" if there is not exactly one.
std::string onlyHolderIn(const Outline& outline, Wanted wanted)
{
    Outline tops = topsOf(outline);
    std::erase_if(tops, [&](const std::string& top) {
        return !top.ends_with('/') && !isZipName(top) && !wanted(top);
    });
    return tops.size() == 1 && !isFromCourseSite(tops.front()) ? tops.front() : "";
}

/// Removes outer folders that only wrap the class, as zipping a folder adds, and returns their
/// path. The files beside those folders are put in `beside`.
std::string unwrap(Outline& outline, Wanted wanted, Told told, Outline& beside)
{
    std::string wrapper;
    Outline inner = outline;
    Outline skipped;
    for (std::string top; (top = onlyHolderIn(inner, wanted)).ends_with('/');) {
        Outline below;
        for (const std::string& path : inner) {
            if (!path.starts_with(top)) {
                skipped.push_back(wrapper + path);
            } else if (path != top) {
                below.push_back(path.substr(top.size()));
            }
        }
        wrapper += top;
        inner = std::move(below);
        if (looksLikeClass(inner, wanted, told)) {
            outline = std::move(inner);
            beside = std::move(skipped);
            return wrapper;
        }
    }
    return "";
}

Outline outlineOfFolder(const std::string& folder, const Progress& progress, int wrappers = 0)
{
    constexpr int mostWrappers = 8;
    Outline outline = listFolder(folder, 1);
    const bool mayWrap = outline.size() == 1 && wrappers < mostWrappers;
    for (const std::string& top : Outline(outline)) {
        progress(0);
        if (!top.ends_with('/')) {
            continue;
        }
        const std::string inner = fmt::format("{}/{}", folder, top);
        try {
            for (const std::string& path :
                 mayWrap ? outlineOfFolder(inner, progress, wrappers + 1) : listFolder(inner)) {
                outline.push_back(top + path);
            }
        } catch (const Error&) {
            continue; // Too many files. This is reported later, in that student's row.
        }
    }
    return outline;
}

std::string pathOf(const ZipEntry& entry)
{
    return entry.name + (entry.kind == ZipEntry::Kind::Folder ? "/" : "");
}

Outline outlineOf(const std::vector<ZipEntry>& entries)
{
    Outline outline;
    std::ranges::transform(entries, std::back_inserter(outline), pathOf);
    return outline;
}

std::vector<ZipEntry> visibleEntries(const std::string& zip, const Progress& progress)
{
    std::vector<ZipEntry> entries = listZip(zip, progress);
    std::erase_if(entries, [](const ZipEntry& entry) { return hasHiddenPart(entry.name); });
    return entries;
}

void placeIn(const std::string& folder, std::vector<Student>& students)
{
    for (Student& student : students) {
        for (Upload& upload : student.uploads) {
            upload.path = folder + upload.path;
        }
    }
}

/// Numbers repeated top-level names. A zip can hold two files with one name, but a folder cannot.
void numberRepeats(std::vector<ZipEntry>& entries)
{
    std::set<std::string> names;
    for (ZipEntry& entry : entries) {
        const std::string name = entry.name;
        const std::size_t dot = std::min(name.rfind('.'), name.size());
        for (int copy = 1; entry.kind == ZipEntry::Kind::File && topOf(name) == name &&
                           !names.insert(entry.name).second;
             ++copy) {
            entry.name = fmt::format("{}({}){}", name.substr(0, dot), copy, name.substr(dot));
        }
    }
}

/// Returns a message for each top-level entry that is too large, or whose work cannot be read.
std::map<std::string, std::string> unpack(const std::string& zip, std::vector<ZipEntry> entries,
                                          Wanted wanted, const std::string& folder,
                                          const Progress& progress)
{
    const auto top = [](const ZipEntry& entry) {
        return entry.name.substr(0, entry.name.find('/'));
    };
    std::map<std::string, std::string> problems;
    std::map<std::string, Allowance> allowances;
    for (const ZipEntry& entry : entries) {
        try {
            allowances.emplace(top(entry), Allowance::forSubmission())
                .first->second.spend(entry.size);
        } catch (const Error& error) {
            problems[top(entry)] = fmt::format("{}: {}", shownName(top(entry)), error.what());
        }
    }
    std::erase_if(entries, [&](const ZipEntry& entry) { return problems.contains(top(entry)); });
    Allowance allowance = Allowance::forClass();
    for (const ZipEntry& entry : entries) {
        allowance.spend(entry.size);
    }
    unzip(zip, entries, folder, progress);
    for (const ZipEntry& entry : entries) {
        if (entry.losesWork() || (!entry.problem.empty() && wanted(lastPartOf(entry.name)))) {
            problems[top(entry)] = fmt::format("{} {}", plainLine(entry.name, 200), entry.problem);
        }
    }
    return problems;
}

Roster rosterAt(const std::string& path, Wanted wanted, const Progress& progress)
{
    const bool isZip = !isFolderAt(path);
    auto entries = isZip ? visibleEntries(path, partOf(progress, 0, 0)) : std::vector<ZipEntry>();
    Outline outline = isZip ? outlineOf(entries) : outlineOfFolder(path, progress);
    Outline beside;
    const std::string wrapper = unwrap(outline, wanted, Told::Yes, beside);
    if (outline.empty()) {
        throw Error("is empty; it needs a folder, a zip or files for each student");
    }
    Roster roster;
    std::string folder = path + '/' + wrapper;
    std::map<std::string, std::string> problems;
    if (isZip) {
        std::erase_if(entries,
                      [&](const ZipEntry& entry) { return !entry.name.starts_with(wrapper); });
        for (ZipEntry& entry : entries) {
            entry.name.erase(0, wrapper.size());
        }
        numberRepeats(entries);
        outline = outlineOf(entries);
        roster.unpacked = std::make_shared<const ScratchFolder>();
        folder = roster.unpacked->path() + '/';
        problems = unpack(path, std::move(entries), wanted, roster.unpacked->path(), progress);
    }
    const Outline holders = labHoldersIn(outline, wanted);
    if (holders.size() == 1 && isLooseLab(holders.front())) {
        throw Error("holds one student's lab, and not a class; 'clew check lab' checks that");
    }
    // The folder may hold only the downloaded zip.
    const std::string only = onlyHolderIn(outline, wanted);
    if (!isZip && isZipName(only) && isClass(folder + only, progress, wanted)) {
        roster = rosterAt(folder + only, wanted, progress);
        std::ranges::remove_copy(outline, std::back_inserter(beside), only);
    } else {
        const std::string title = wrapper.empty()
                                      ? lastPartOf(isZip ? path.substr(0, path.rfind('.')) : path)
                                      : lastPartOf(wrapper);
        static_cast<ClassList&>(roster) =
            studentsOf(topsOf(outline), title, [&](const std::string& entry) {
                return startOfFile(folder + entry, 256 << 20);
            });
        for (Student& student : roster.students) {
            for (Upload& upload : student.uploads) {
                upload.problem = problems[upload.path];
            }
        }
        placeIn(folder, roster.students);
    }
    std::ranges::transform(beside, std::back_inserter(roster.otherFiles), shownName);
    return roster;
}

} // namespace

void Roster::leaveOut(const std::string& file)
{
    std::erase_if(students, [&](const Student& student) {
        std::error_code ignored;
        return std::filesystem::equivalent(platform::nativePath(student.uploads.front().path),
                                           platform::nativePath(file), ignored);
    });
}

std::string Roster::summary() const
{
    const std::string count = counted(std::ssize(students), "student");
    return (site.empty() ? fmt::format("Found {}, one for each entry; the names do not look like a "
                                       "course site's download",
                                       count)
                         : fmt::format("Found {} in a download from {}", count, site)) +
           (otherFiles.empty() ? "" : "; no student owns " + listed(otherFiles, "or"));
}

Roster openClass(const std::string& path, const Progress& progress, Wanted wanted)
{
    Roster roster;
    workingOn(path, [&] {
        if (!std::filesystem::exists(platform::nativePath(path))) {
            throw Error("there is no such file or folder");
        }
        const std::string whole = platform::pathText(std::filesystem::weakly_canonical(
            std::filesystem::absolute(platform::nativePath(path))));
        roster = rosterAt(whole, wanted, progress);
        roster.path = whole;
    });
    return roster;
}

Roster openSubfolders(const std::string& folder)
{
    Roster roster;
    workingOn(folder, [&] {
        if (!isFolderAt(folder)) {
            throw Error("there is no such folder");
        }
        for (const std::string& entry : listFolder(folder, 1)) {
            if (entry.ends_with('/')) {
                const std::string name = lastPartOf(entry);
                const std::string shown = shownName(name);
                roster.students.push_back({shown, shown, {{name, name}}});
            }
        }
        if (roster.students.empty()) {
            throw Error("this folder has no subfolders; it needs one for each student");
        }
    });
    std::ranges::stable_sort(roster.students, {}, &Student::name);
    placeIn(folder + '/', roster.students);
    return roster;
}

bool isClass(const std::string& path, const Progress& progress, Wanted wanted)
{
    try {
        Outline outline = isFolderAt(path) ? outlineOfFolder(path, progress)
                                           : outlineOf(visibleEntries(path, progress));
        Outline beside;
        unwrap(outline, wanted, Told::No, beside);
        return looksLikeClass(outline, wanted, Told::No);
    } catch (const Error&) {
        return false;
    }
}

} // namespace clew
