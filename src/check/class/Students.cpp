#include "check/class/Students.h"

#include "check/archive/Zip.h"
#include "formats/Formats.h"
#include "text/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace clew {
namespace {

enum class Site { None, Canvas, Moodle, Blackboard };

/// What an entry's name says.
struct EntryName {
    Site site = Site::None;
    std::string entry;   ///< Without any / at its end.
    std::string owner;   ///< The same for all of one student's entries, and for nobody else's.
    std::string student; ///< From Blackboard, this still begins with the assignment.
    std::string prefix;
    std::string file;    ///< As it was uploaded.
    std::string attempt; ///< Only the entries of one attempt are marked.
    qulonglong upload = 0;
    bool isFolder = false;
    std::string id;
};

struct NamePattern {
    Site site;
    QRegularExpression expression;
};

const std::vector<NamePattern>& namePatterns()
{
    const auto pattern = [](Site site, const char* text) {
        return NamePattern{site,
                           QRegularExpression(QRegularExpression::anchoredPattern(text),
                                              QRegularExpression::DotMatchesEverythingOption)};
    };
    static const std::vector<NamePattern> patterns = {
        pattern(Site::Moodle, R"((?<prefix>(?<student>.+?)_(?<id>\d+)_assignsubmission_[a-z]+))"
                              R"((_(?<file>.*)|\.zip)?)"),
        pattern(Site::Blackboard, R"((?<prefix>(?<student>.+?)_attempt_)"
                                  R"((?<attempt>\d{4}(-\d\d){5}))(_(?<file>.*)|\.\w+)?)"),
        // Anonymous marking, a quiz, and then an assignment. A typed answer has no upload.
        pattern(Site::Canvas, R"((?<prefix>(LATE_)?(?<student>anon_[[:alnum:]]+))_)"
                              R"(((?<upload>\d+)_(?<file>.+)|(text|link)\.html))"),
        pattern(
            Site::Canvas,
            R"((?<prefix>(?<student>.+?)_?(?<id>\d+))_question_\d+_(?<upload>\d+)_(?<file>.+))"),
        pattern(Site::Canvas, R"((?<prefix>(?<student>.*?)(_(?i:late))?_(?<id>\d+))_)"
                              R"(((?<upload>\d+)_(?<file>.+)|(text|link)\.html))"),
        // Renamed by hand: alice_MyMaze.java.
        pattern(Site::None, R"((?<prefix>(?<student>.+?))[-_ ]+(?<file>)"
                            R"(((My)?Maze(GridPanel)?|Cell|Stack1?Gen|Q[12]?Gen|NGen))"
                            R"(([-( ][^_]*)?\.java))"),
    };
    return patterns;
}

/// A site or a browser numbers a file that comes again, and Java wants it named after its class.
std::string withoutCopyNumber(const std::string& file)
{
    static const QRegularExpression number(R"((-[[:xdigit:]-]+| ?\(\d+\))+(?=\.java$))");
    return QString::fromLatin1(file).remove(number).toLatin1().toStdString();
}

/// An entry that is simply named after its student.
EntryName plainlyNamed(const std::string& entry, bool isFolder)
{
    const std::string stem = isFolder ? entry : entry.substr(0, entry.rfind('.'));
    return {Site::None, entry, stem + '/', stem, stem, entry, "", 0, isFolder};
}

bool isBundle(const EntryName& name)
{
    return name.isFolder || isZipName(name.entry);
}

EntryName entryNameOf(const std::string& listed)
{
    const bool isFolder = listed.ends_with('/');
    EntryName name = plainlyNamed(listed.substr(0, listed.size() - (isFolder ? 1 : 0)), isFolder);
    // Latin-1 keeps every byte as it is, whatever the name's real encoding.
    const QString bytes = QString::fromLatin1(name.entry);
    for (const auto& [site, expression] : namePatterns()) {
        const QRegularExpressionMatch match = expression.match(bytes);
        if (!match.hasMatch() || (name.isFolder && site == Site::None)) {
            continue;
        }
        const auto part = [&](const char* group) {
            return match.captured(QLatin1String(group)).toLatin1().toStdString();
        };
        name.site = site;
        name.student = part("student");
        name.owner = name.student + '/' + part("id");
        name.id = part("id");
        name.prefix = part("prefix");
        name.file = withoutCopyNumber(part("file"));
        name.attempt = part("attempt");
        name.upload = match.captured(u"upload").toULongLong();
        if (isHiddenName(name.file) || name.file.empty()) {
            name.file = name.entry;
        }
        break;
    }
    return name;
}

/// hw_3_01_alice.zip and hw_3_01_bob.zip only look as if one student had sent them through Canvas.
void doubtCanvas(std::vector<EntryName>& names)
{
    std::set<std::string> owners;
    std::map<std::string, std::map<std::string, qulonglong>> bundles;
    for (const EntryName& name : names) {
        if (name.site == Site::Canvas) {
            owners.insert(name.owner);
            if (isBundle(name)) {
                bundles[name.owner][plainlyNamed(name.entry, name.isFolder).owner] = name.upload;
            }
        }
    }
    std::set<std::string> doubted;
    for (const auto& [owner, uploads] : bundles) {
        std::set<qulonglong> numbers;
        for (const auto& [stem, upload] : uploads) {
            numbers.insert(upload);
        }
        if (uploads.size() > (owners.size() == 1 ? 1 : numbers.size())) {
            doubted.insert(owner);
        }
    }
    for (EntryName& name : names) {
        if (name.site == Site::Canvas && doubted.contains(name.owner)) {
            name = plainlyNamed(name.entry, name.isFolder);
        }
    }
}

/// Gives alice_Node.java to whoever has alice_MyMaze.java.
void joinRenamedFiles(std::vector<EntryName>& names)
{
    std::set<std::string> renamers;
    for (const EntryName& name : names) {
        if (name.site == Site::None && name.file != name.entry) {
            renamers.insert(name.student);
        }
    }
    for (EntryName& name : names) {
        const std::size_t cut = name.entry.find_last_of("-_ ");
        if (name.file == name.entry && !isBundle(name) && cut != std::string::npos &&
            renamers.contains(name.entry.substr(0, cut)) && cut + 1 < name.entry.size() &&
            name.entry[cut + 1] != '.') {
            name.prefix = name.student = name.entry.substr(0, cut);
            name.owner = name.student + '/';
            name.file = name.entry.substr(cut + 1);
        }
    }
}

/// Both an assignment and a user name may hold a _, so the assignment is what all of them share.
void dropAssignment(std::vector<EntryName>& names)
{
    std::optional<std::string> shared;
    for (const EntryName& name : names) {
        if (name.site == Site::Blackboard) {
            shared = shared.value_or(name.student);
            shared->erase(std::ranges::mismatch(*shared, name.student).in1, shared->end());
        }
    }
    for (EntryName& name : names) {
        if (name.site == Site::Blackboard) {
            name.student.erase(0, shared->rfind('_') + 1);
        }
    }
}

bool mayHoldCode(const EntryName& name)
{
    return isBundle(name) || extensionOf(name.file) == ".java";
}

/// `names` are those of one student's entries.
Student studentWith(std::vector<EntryName> names)
{
    // An attempt that only adds a comment or a report does not replace the code.
    const auto rank = [](const EntryName& name) {
        return std::pair(mayHoldCode(name), name.attempt);
    };
    const std::string attempt = std::ranges::max(names, {}, rank).attempt;
    std::erase_if(names, [&](const EntryName& name) { return name.attempt != attempt; });

    // A zip that has been unpacked beside itself is marked as it now stands.
    std::vector<std::string> folders;
    for (const EntryName& name : names) {
        if (name.isFolder) {
            folders.push_back(name.entry);
        }
    }
    std::erase_if(names, [&](const EntryName& name) {
        return !name.isFolder && isZipName(name.entry) &&
               std::ranges::count(folders, name.entry.substr(0, name.entry.rfind('.'))) > 0;
    });

    std::ranges::sort(names, {},
                      [](const EntryName& name) { return std::tie(name.upload, name.entry); });
    const EntryName& first = names.front();
    const bool isOneEntry =
        first.isFolder ||
        (names.size() == 1 && (isZipName(first.entry) || first.file == first.entry));
    const std::string& folder = isOneEntry ? first.entry : first.prefix;
    Student student{shownName(folder), shownName(first.student.empty() ? folder : first.student)};
    student.id = first.site == Site::Blackboard ? student.name : shownName(first.id);
    if (first.site == Site::Canvas) {
        student.late = lowered('_' + first.prefix).find("_late_") != std::string::npos;
    }
    for (const EntryName& name : names) {
        student.handedIn.push_back({name.entry, name.file});
    }
    return student;
}

} // namespace

std::vector<Student> studentsOf(std::span<const std::string> entries)
{
    std::vector<EntryName> names;
    std::ranges::transform(entries, std::back_inserter(names), entryNameOf);
    doubtCanvas(names);
    joinRenamedFiles(names);
    dropAssignment(names);

    std::map<std::string, std::vector<EntryName>> byOwner;
    for (const EntryName& name : names) {
        byOwner[name.owner].push_back(name);
    }
    std::vector<Student> students;
    students.reserve(byOwner.size());
    for (auto& [owner, theirs] : byOwner) {
        students.push_back(studentWith(std::move(theirs)));
    }
    std::ranges::stable_sort(students, {}, [](const Student& student) {
        return std::tie(student.name, student.folder);
    });
    return students;
}

bool isFromCourseSite(const std::string& entry)
{
    return entryNameOf(entry).site != Site::None;
}

} // namespace clew
