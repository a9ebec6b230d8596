#include "check/class/Roster.h"

#include "check/archive/Zip.h"
#include "maze/Error.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace clew {
namespace {

/// Paths from the top of a class, in which those of folders end in /.
using Outline = std::vector<std::string>;

bool isFolderAt(const std::string& path)
{
    std::error_code ignored;
    return std::filesystem::is_directory(platform::nativePath(path), ignored);
}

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

/// The entries at the top that may each be someone's lab, zipped or not.
std::set<std::string> labHoldersIn(const Outline& outline)
{
    std::set<std::string> holders;
    for (const std::string& path : outline) {
        if (isZipName(path) || (isLabSourceName(lastPartOf(path)) && !isLooseLab(path))) {
            holders.insert(topOf(path));
        }
    }
    return holders;
}

/// One student's project may well hold the lab twice, but under names such as these.
bool isPartOfProject(const std::string& top)
{
    static const QRegularExpression usual("^(src|out|bin|test)/|skeleton|starter|template|backup",
                                          QRegularExpression::CaseInsensitiveOption);
    return usual.match(QString::fromStdString(top)).hasMatch();
}

bool looksLikeClass(const Outline& outline)
{
    const std::set<std::string> holders = labHoldersIn(outline);
    const auto people = std::ssize(holders) - std::ranges::count_if(holders, isPartOfProject);
    return std::ranges::any_of(holders, isFromCourseSite) ||
           (people > 1 && std::ranges::none_of(outline, isLooseLab));
}

/// Takes off the folders that only wrap a class, as zipping its folder makes, and gives their path.
std::string unwrap(Outline& outline)
{
    std::string wrapper;
    for (Outline inner = outline; topsOf(inner).size() == 1;) {
        const std::string top = topOf(inner.front());
        if (!top.ends_with('/') || isFromCourseSite(top)) {
            break;
        }
        wrapper += top;
        std::erase(inner, top);
        for (std::string& path : inner) {
            path.erase(0, top.size());
        }
        if (looksLikeClass(inner)) {
            outline = std::move(inner);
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
            continue; // Too many files are that student's own trouble.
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

std::vector<Student> studentsIn(const Outline& outline)
{
    const Outline tops = topsOf(outline);
    if (tops.empty()) {
        throw Error("is empty; it needs a folder, a zip or files for each student");
    }
    if (std::ranges::any_of(tops, isLooseLab) && labHoldersIn(outline).empty()) {
        throw Error("holds one student's lab, and not a class; 'clew check lab' checks that");
    }
    return studentsOf(tops);
}

void placeIn(const std::string& folder, std::vector<Student>& students)
{
    for (Student& student : students) {
        for (HandedIn& item : student.handedIn) {
            item.path = folder + item.path;
        }
    }
}

/// Unpacks what is to be marked. A student who is past a limit gets that as their trouble.
void unpackFor(std::vector<Student>& students, const std::string& zip,
               std::vector<ZipEntry> entries, const std::string& folder, const Progress& progress)
{
    std::map<std::string, std::size_t> owners;
    for (std::size_t place = 0; place < students.size(); ++place) {
        for (const HandedIn& item : students[place].handedIn) {
            owners[item.path] = place;
        }
    }
    const auto top = [](const ZipEntry& entry) {
        return entry.name.substr(0, entry.name.find('/'));
    };
    const auto ownerOf = [&](const ZipEntry& entry) { return owners.at(top(entry)); };
    std::erase_if(entries, [&](const ZipEntry& entry) { return !owners.contains(top(entry)); });

    std::vector<Allowance> allowances(students.size(), Allowance::forSubmission());
    for (const ZipEntry& entry : entries) {
        if (Student& student = students[ownerOf(entry)]; student.trouble.empty()) {
            try {
                allowances[ownerOf(entry)].spend(entry.size);
            } catch (const Error& error) {
                student.trouble = fmt::format("{}: {}", student.folder, error.what());
            }
        }
    }
    std::erase_if(entries,
                  [&](const ZipEntry& entry) { return !students[ownerOf(entry)].trouble.empty(); });
    Allowance allowance = Allowance::forClass();
    for (const ZipEntry& entry : entries) {
        allowance.spend(entry.size);
    }

    unzip(zip, entries, folder, progress);
    for (const ZipEntry& entry : entries) {
        if (entry.isMissed()) {
            students[ownerOf(entry)].trouble =
                fmt::format("{} {}", plainLine(entry.name, 200), entry.trouble);
        }
    }
}

Roster rosterOfZip(const std::string& zip, const Progress& progress)
{
    std::vector<ZipEntry> entries = visibleEntries(zip, partOf(progress, 0, 0));
    Outline outline = outlineOf(entries);
    const std::string wrapper = unwrap(outline);
    std::erase_if(entries,
                  [&](const ZipEntry& entry) { return entry.name.size() <= wrapper.size(); });
    for (ZipEntry& entry : entries) {
        entry.name.erase(0, wrapper.size());
    }
    Roster roster{studentsIn(outline), std::make_shared<const ScratchFolder>()};
    unpackFor(roster.students, zip, std::move(entries), roster.unpacked->path(), progress);
    placeIn(roster.unpacked->path() + '/', roster.students);
    return roster;
}

Roster rosterOfFolder(const std::string& folder, const Progress& progress)
{
    Outline outline = outlineOfFolder(folder, progress);
    const std::string wrapper = unwrap(outline);
    Roster roster{studentsIn(outline)};
    placeIn(folder + '/' + wrapper, roster.students);
    return roster;
}

} // namespace

Roster openClass(const std::string& path, const Progress& progress)
{
    Roster roster;
    workingOn(path, [&] {
        if (!std::filesystem::exists(platform::nativePath(path))) {
            throw Error("there is no such file or folder");
        }
        roster = isFolderAt(path) ? rosterOfFolder(path, progress) : rosterOfZip(path, progress);
        // The download itself may be all that a folder holds.
        const std::string first = roster.students.front().handedIn.front().path;
        if (roster.students.size() == 1 && !isFolderAt(first) &&
            !isFromCourseSite(lastPartOf(first)) && isClass(first, progress)) {
            roster = rosterOfZip(first, progress);
        }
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

bool isClass(const std::string& path, const Progress& progress)
{
    try {
        Outline outline = isFolderAt(path) ? outlineOfFolder(path, progress)
                                           : outlineOf(visibleEntries(path, progress));
        unwrap(outline);
        return looksLikeClass(outline);
    } catch (const Error&) {
        return false;
    }
}

Gathered gather(const Student& student, Wanted wanted, const Progress& progress)
{
    if (!student.trouble.empty()) {
        throw Error(student.trouble);
    }
    return gather(student.handedIn, wanted, progress);
}

} // namespace clew
