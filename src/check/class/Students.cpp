#include "check/class/Students.h"

#include "check/archive/Zip.h"
#include "check/class/SiteNames.h"
#include "formats/Formats.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace clew {
namespace {

/// Makes a student from the names of all their entries.
Student studentWith(std::vector<EntryName> names, const Site& site)
{
    std::ranges::sort(names, {}, [](const EntryName& name) {
        return std::tuple(name.time, name.upload, name.isFolder, name.entry.size(), name.entry);
    });
    const EntryName& named = *std::ranges::find(names, names.back().time, &EntryName::time);
    const bool isOneEntry =
        named.isFolder ||
        (names.size() == 1 && (isZipName(named.entry) || named.file == named.entry));
    const std::string& folder = isOneEntry ? named.entry : named.prefix;
    Student student{shownName(folder),
                    shownName(named.student.empty() ? folder : named.student),
                    {},
                    shownName(named.id)};
    if (site.name == "Canvas") {
        student.late = !named.word.empty();
    }
    const bool isOrdered = !names.front().time.empty();
    std::set<std::string> sent;
    int attempt = 0;
    for (std::size_t place = 0; place < names.size(); ++place) {
        const EntryName& name = names[place];
        const std::string file = withoutCopyNumber(name.file);
        // A repeated file counts as a later attempt, and so does the unpacked folder of a zip. This
        // is certain only among entries with the same prefix.
        const bool isRepeat =
            !sent.insert(name.prefix + '/' + file + (name.isFolder ? ".zip" : "")).second;
        attempt +=
            isRepeat || (isOrdered && place > 0 && name.time != names[place - 1].time) ? 1 : 0;
        student.uploads.push_back({name.entry, file, attempt});
        // Outside Java, solver-1 may be the real name that the program uses, so keep both names.
        if (file != name.file && !isZipName(file) && extensionOf(file) != ".java") {
            student.uploads.push_back({name.entry, name.file, attempt});
        }
    }
    return student;
}

/// Makes a student from a single entry. In "MyMaze - Jo Doe.java" or "jo_MyMaze.java", the
/// student's name is the text that was added to the lab's name.
Student studentAlone(const std::string& listed)
{
    static const QRegularExpression added(R"(^(?|(?:MazeGridPanel|MyMaze)(?: ?\(\d+\))? - (.+))"
                                          R"(|(.+?)[-_ ]+(?:MazeGridPanel|MyMaze))$)");
    const EntryName name{listed.substr(0, listed.find('/')), listed.ends_with('/')};
    const std::string stem = shownName(stemOf(name));
    const QString owner = added.match(QString::fromStdString(stem)).captured(1);
    const bool isLoose = !name.isFolder && !isZipName(name.entry);
    return {shownName(name.entry),
            isLoose && !owner.isEmpty() ? owner.toStdString() : stem,
            {{name.entry, isLoose ? withoutCopyNumber(name.entry) : name.entry}}};
}

/// Takes the entries that match a site's naming, if at least half of them do. The others were added
/// by hand, and stay in `entries`.
ClassList takeFromSite(const Site& site, std::set<std::string>& entries, const EntryReader& read)
{
    std::vector<EntryName> names;
    std::set<std::string> others;
    for (const std::string& entry : entries) {
        if (auto name = site.parse(entry)) {
            names.push_back(std::move(*name));
        } else if (entry != site.ownFile) {
            others.insert(entry);
        }
    }
    if (names.empty() || names.size() < others.size() ||
        (site.confirm != nullptr && !site.confirm(names, read))) {
        return {};
    }
    std::map<std::pair<std::string, std::string>, std::vector<EntryName>> byOwner;
    for (const EntryName& name : names) {
        // Without an id, only the entries of one attempt surely belong to one person.
        byOwner[{name.student, name.id.empty() ? name.prefix : name.id}].push_back(name);
    }
    ClassList list{site.name};
    for (auto& [owner, theirs] : byOwner) {
        list.students.push_back(studentWith(std::move(theirs), site));
    }
    if (entries.contains(site.ownFile)) {
        list.otherFiles = {site.ownFile};
    }
    entries = std::move(others);
    return list;
}

/// GitHub Classroom clones each student's maze-jdoe into one folder, maze-submissions.
void recogniseGitHub(ClassList& list, const std::string& title)
{
    constexpr std::string_view ending = "submissions";
    const std::string prefix = shownName(title.substr(0, title.rfind(ending)));
    const auto isClone = [&](const Student& student) {
        return student.name.starts_with(prefix) && student.name != prefix;
    };
    if (title.ends_with(ending) && prefix.ends_with('-') &&
        std::ranges::all_of(list.students, isClone)) {
        list.site = "GitHub Classroom";
        for (Student& student : list.students) {
            student.id = student.name.substr(prefix.size());
        }
    }
}

} // namespace

ClassList studentsOf(std::span<const std::string> entries, const std::string& title,
                     const EntryReader& read)
{
    std::set<std::string> rest(entries.begin(), entries.end());
    ClassList list;
    for (const Site& site : courseSites()) {
        if (list.site.empty()) {
            list = takeFromSite(site, rest, read);
        }
    }
    const auto isHelper = [](const std::string& entry) {
        return extensionOf(entry) == ".java" && !isLabSourceName(entry);
    };
    const bool hasLooseHelpers = std::ranges::any_of(rest, isHelper);
    for (const std::string& entry : rest) {
        list.students.push_back(studentAlone(entry));
        list.students.back().mayLackFiles = hasLooseHelpers && extensionOf(entry) == ".java";
    }
    if (list.site.empty()) {
        recogniseGitHub(list, title);
    }
    std::ranges::stable_sort(list.students, {}, [](const Student& student) {
        return std::tie(student.name, student.folder);
    });
    return list;
}

bool isFromCourseSite(const std::string& entry)
{
    // Canvas sends no folders, and lab_3_2026_all is a likely name for one.
    return std::ranges::any_of(courseSites(), [&](const Site& site) {
        return site.parse(entry) && (site.name != "Canvas" || !entry.ends_with('/'));
    });
}

} // namespace clew
