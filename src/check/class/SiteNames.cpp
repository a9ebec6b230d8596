// Names are matched as Latin-1, which keeps every byte as it is, whatever their real encoding.

#include "check/class/SiteNames.h"

#include "check/archive/Zip.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace clew {
namespace {

std::string bytesOf(const QString& latin)
{
    return latin.toLatin1().toStdString();
}

template <typename Member>
std::size_t countDistinct(const std::vector<EntryName>& names, Member member)
{
    std::set<std::string> values;
    for (const EntryName& name : names) {
        values.insert(std::invoke(member, name));
    }
    return values.size();
}

/// lab_3_1001_al.zip and lab_3_1002_bo.zip match Canvas's pattern, but are not one student's files.
/// In a real Canvas download, each id has one student name, and each upload number has one file.
bool confirmCanvas(std::vector<EntryName>& names, const EntryReader& /*read*/)
{
    std::map<std::string, std::string> studentOfId;
    std::map<std::pair<std::string, std::uint64_t>, std::string> stemOfUpload;
    std::map<std::string, std::set<std::string>> labsOfId;
    const bool mayBeOneTitle = countDistinct(names, &EntryName::student) == 1;
    for (const EntryName& name : names) {
        const std::string owner = name.id.empty() ? name.student : name.id;
        if (studentOfId.emplace(owner, name.student).first->second != name.student ||
            stemOfUpload.emplace(std::pair(owner, name.upload), stemOf(name)).first->second !=
                stemOf(name)) {
            return false;
        }
        if (name.isFolder || isZipName(name.file) || isLabSourceName(name.file)) {
            // If all entries have the same student name, a second lab must be a numbered copy.
            auto& labs = labsOfId[owner];
            const std::string file = name.file + (name.isFolder ? "/" : "");
            const auto isOther = [&](const std::string& lab) {
                return lab == file || withoutCopyNumber(lab) != withoutCopyNumber(file);
            };
            if (mayBeOneTitle && std::ranges::any_of(labs, isOther)) {
                return false;
            }
            labs.insert(file);
        }
    }
    return studentOfId.size() > 1 || names.size() == 1 || !labsOfId.empty();
}

/// Splits ASSIGNMENT_USER, where both parts may contain a _. The assignment is the start that all
/// names share. An attempt's receipt, if there is one, gives the user name in brackets.
bool confirmBlackboard(std::vector<EntryName>& names, const EntryReader& read)
{
    std::string shared = names.front().student;
    for (const EntryName& name : names) {
        shared.erase(std::ranges::mismatch(shared, name.student).in1, shared.end());
    }
    std::size_t userStart = shared.rfind('_') + 1;
    const auto receipt = std::ranges::find_if(
        names, [](const EntryName& name) { return name.entry == name.prefix + ".txt"; });
    if (receipt != names.end()) {
        static const QRegularExpression bracketed(R"(^.*\((.+)\))");
        const std::string user =
            bytesOf(bracketed.match(QString::fromLatin1(read(receipt->entry))).captured(1));
        if (receipt->student.ends_with('_' + user)) {
            userStart = std::min(userStart, receipt->student.size() - user.size());
        }
    }
    for (EntryName& name : names) {
        name.id = name.student.erase(0, userStart);
    }
    return countDistinct(names, &EntryName::word) == 1 &&
           (names.front().word == "attempt" || receipt != names.end() ||
            countDistinct(names, &EntryName::id) > 1);
}

/// A time that cannot be read leaves the order of the attempts unknown.
bool confirmBrightspace(std::vector<EntryName>& names, const EntryReader& /*read*/)
{
    static const QRegularExpression clock(R"((\d\d?)[:_.]?(\d\d)\W*([AP]M)?$)");
    for (EntryName& name : names) {
        const QString text = QString::fromStdString(name.time).simplified().remove(',');
        const QRegularExpressionMatch match = clock.match(text);
        const int hour = match.captured(1).toInt();
        const QString half = match.captured(3);
        const QTime time(half.isEmpty() ? hour : hour % 12 + (half == "PM" ? 12 : 0),
                         match.captured(2).toInt());
        name.time.clear();
        for (const char* form : {"MMM d yyyy", "MMMM d yyyy", "d MMM yyyy", "d MMMM yyyy"}) {
            const QDate day = QLocale::c().toDate(text.left(match.capturedStart()).trimmed(), form);
            if (day.isValid()) {
                name.time = (day.toString(Qt::ISODate) + time.toString()).toStdString();
            }
        }
    }
    return true;
}

/// Each member of a group gets a row. The metadata is YAML, of which this needs only a few lines.
bool confirmGradescope(std::vector<EntryName>& names, const EntryReader& read)
{
    static const QRegularExpression field(R"(^( *)(- +)?:?(\w+): *(['"]?)(.*?)\4\s*$)");
    std::multimap<std::string, std::map<QString, std::string>> submitters;
    auto person = submitters.end();
    std::string submission;
    constexpr qsizetype noList = -1;
    qsizetype listIndent = noList;
    for (const QString& line : QString::fromLatin1(read("submission_metadata.yml")).split('\n')) {
        const QRegularExpressionMatch match = field.match(line);
        const qsizetype indent = match.capturedLength(1);
        if (!match.hasMatch()) {
            continue;
        }
        if (listIndent != noList && match.capturedLength(2) > 0 && indent >= listIndent) {
            person = submitters.insert({submission, {}});
        } else if (indent <= listIndent) {
            listIndent = noList;
        }
        if (indent == 0) {
            submission = bytesOf(match.captured(3));
        } else if (match.captured(3) == "submitters" && !submitters.contains(submission)) {
            listIndent = indent;
        } else if (listIndent != noList && person != submitters.end()) {
            person->second[match.captured(3)] = bytesOf(match.captured(5).replace("''", "'"));
        }
    }
    std::vector<EntryName> people;
    for (EntryName name : names) {
        name.time = std::string(20 - name.time.size(), '0') + name.time;
        const auto [first, last] = submitters.equal_range(name.prefix);
        if (first == last) {
            people.push_back(name);
        }
        for (person = first; person != last; ++person) {
            auto& facts = person->second;
            name.student = facts["name"];
            name.id = facts[facts["sid"].empty() ? "email" : "sid"];
            people.push_back(name);
        }
    }
    names = people;
    return !submitters.empty();
}

} // namespace

std::span<const Site> courseSites()
{
    static const std::vector<Site> sites = {
        {"Moodle",
         {R"((?<prefix>(?<student>.+?)_(?<id>\d+)_assignsubmission_[a-z]+)(_(?<file>.*)|\.zip)?)"}},
        {"Brightspace",
         {R"((?<prefix>(?<id>\d+)-\d+ - (?<student>.+?) ?- (?<time>((?! - ).)*\d{4}((?! - ).)*)))"
          R"(( - (?<file>.+))?)"},
         "index.html",
         confirmBrightspace},
        {"Blackboard",
         {R"((?<prefix>(?<student>.+?_.+?)_(?<word>[^_]+)_(?<time>\d{4}(-\d\d){5})))"
          R"((_(?<file>.*)|\.\w+)?)"},
         "",
         confirmBlackboard},
        {"Gradescope",
         {R"((?<prefix>(?<student>submission_(?<time>\d{1,20}))))"},
         "submission_metadata.yml",
         confirmGradescope},
        // Anonymous marking, a quiz, and then an assignment. A typed answer has no upload.
        {"Canvas",
         {R"((?<prefix>(?<word>LATE_)?(?<student>anon_[[:alnum:]]+))_)"
          R"(((?<upload>\d+)_(?<file>.+)|(text|link)\.html))",
          R"((?<prefix>(?<student>.+?)_?(?<id>\d+))_question_\d+_(?<upload>\d+)_(?<file>.+))",
          R"((?<prefix>(?<student>.*?)(?<word>_(?i:late))?_(?<id>\d+))_)"
          R"(((?<upload>\d+)_(?<file>.+)|(text|link)\.html))"},
         "",
         confirmCanvas}};
    return sites;
}

std::optional<EntryName> Site::parse(const std::string& entry) const
{
    const bool isFolder = entry.ends_with('/');
    const std::string bare = entry.substr(0, entry.size() - (isFolder ? 1 : 0));
    thread_local std::map<const char*, QRegularExpression> compiled;
    for (const char* pattern : patterns) {
        const auto& expression =
            compiled
                .try_emplace(pattern, QRegularExpression::anchoredPattern(pattern),
                             QRegularExpression::DotMatchesEverythingOption)
                .first->second;
        const QRegularExpressionMatch match = expression.match(QString::fromLatin1(bare));
        const auto part = [&](const char* group) {
            return bytesOf(match.captured(QLatin1String(group)));
        };
        if (match.hasMatch()) {
            return EntryName{bare,
                             isFolder,
                             part("student"),
                             part("id"),
                             part("prefix"),
                             part("file").empty() || isHiddenName(part("file")) ? bare
                                                                                : part("file"),
                             part("time"),
                             part("word"),
                             match.captured(u"upload").toULongLong()};
        }
    }
    return std::nullopt;
}

std::string withoutCopyNumber(const std::string& file)
{
    static const QRegularExpression number(
        R"((?<=[^ .])((-[[:xdigit:]-]+| ?\(\d+\))+(?=\.java$)|(-\d\d?| ?\(\d+\))+(?=\.\w+$)))");
    return bytesOf(QString::fromLatin1(file).remove(number));
}

std::string stemOf(const EntryName& name)
{
    return name.isFolder ? name.entry : name.entry.substr(0, name.entry.rfind('.'));
}

} // namespace clew
