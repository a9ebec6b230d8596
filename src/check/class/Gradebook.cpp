#include "check/class/Gradebook.h"

#include "check/class/Sheet.h"
#include "check/class/Work.h"
#include "check/verdict/Wording.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace clew {
namespace {

using SheetPlaces = std::vector<std::size_t>;
/// For each grade, its line in the sheet. 0 (the heading) means that no line matches.
using MatchedLines = std::vector<std::size_t>;

/// Only the letters and digits, without capitals and accents. Canvas writes Doe, Jo as doejo.
QString nameKey(const QString& name)
{
    static const QRegularExpression other(R"([^\p{L}\p{N}\x{FFFD}])");
    return name.normalized(QString::NormalizationForm_KD).remove(other).toCaseFolded();
}

/// An id without extra text. Brightspace writes #1234, and Moodle "Participant 1234" in the user's
/// language. A spreadsheet removes leading zeros, and may add ".0".
QString idKey(const QString& id)
{
    static const QRegularExpression added(
        R"(^(#|\D+[ /]\D*(?=\d+$))?(0+(?=\d+$))?|(?<=\d)[.,]0+$)");
    return QString(id).remove(added).toCaseFolded();
}

/// The columns that identify the student on each line.
struct Identity {
    SheetPlaces ids;
    SheetPlaces names;
    /// The column with the same ids as the site's download, if there is one.
    std::optional<std::size_t> siteId;

    explicit Identity(const Sheet& sheet)
    {
        const QStringList siteIds = {"id", "identifier"};
        const QStringList otherIds = {"username",  "orgdefinedid", "sisuserid", "sisloginid",
                                      "studentid", "idnumber",     "email",     "emailaddress"};
        const QStringList nameTitles = {"student",  "fullname", "name",
                                        "lastname", "surname",  "firstname"};
        for (std::size_t column = 0; column < sheet.columns(); ++column) {
            const QString title = nameKey(sheet.cell(0, column));
            if (siteIds.contains(title) && !siteId) {
                siteId = column;
            }
            if (siteIds.contains(title) || otherIds.contains(title)) {
                ids.push_back(column);
            } else if (nameTitles.contains(title) && names.size() < 2) {
                names.push_back(column);
            }
        }
        // In another language, Moodle still begins with the id and the name, and Blackboard with
        // two names and the user name.
        if (names.empty() && sheet.lines() > 1 && (ids.empty() || siteId == 0)) {
            const bool isMoodle = idKey(sheet.cell(1, 0)).toLongLong() > 0;
            siteId = isMoodle ? std::optional<std::size_t>(0) : std::nullopt;
            ids = {isMoodle ? 0U : 2U};
            names = isMoodle ? SheetPlaces{1} : SheetPlaces{0, 1};
        }
    }

    bool has(std::size_t column) const
    {
        return std::ranges::count(ids, column) + std::ranges::count(names, column) > 0;
    }
};

QStringList cellsOf(const Sheet& sheet, std::size_t line, const SheetPlaces& columns)
{
    QStringList cells;
    for (const std::size_t column : columns) {
        cells << sheet.cell(line, column);
    }
    cells.removeAll(QString());
    return cells;
}

/// The keys of the name on a line, in both orders: family name first, and family name last.
std::set<QString> nameKeysOf(const Sheet& sheet, std::size_t line, const Identity& identity)
{
    QStringList parts = cellsOf(sheet, line, identity.names);
    if (parts.size() == 1) {
        parts = parts[0].contains(',')
                    ? parts[0].split(',')
                    : QStringList{parts[0].section(' ', 0, -2), parts[0].section(' ', -1)};
    }
    return {nameKey(parts.join("")), nameKey(parts.mid(1).join("") + parts.value(0))};
}

/// Matches a grade to a line if they have the same key, and no other grade or line has it.
MatchedLines matchUnique(std::span<const Grade> grades, const Sheet& sheet,
                         const std::function<QString(const Student&)>& keyOfStudent,
                         const std::function<std::set<QString>(std::size_t line)>& keysOfLine)
{
    std::map<QString, SheetPlaces> lines;
    for (std::size_t line = 1; line < sheet.lines(); ++line) {
        for (const QString& key : keysOfLine(line)) {
            lines[key].push_back(line);
        }
    }
    lines.erase(QString());
    MatchedLines matched;
    std::map<std::size_t, int> claims;
    for (const Grade& grade : grades) {
        const SheetPlaces& found = lines[keyOfStudent(grade.student)];
        matched.push_back(found.size() == 1 ? found.front() : 0);
        ++claims[matched.back()];
    }
    std::ranges::replace_if(matched, [&](std::size_t line) { return claims[line] > 1; }, 0);
    return matched;
}

MatchedLines matchStudents(std::span<const Grade> grades, const Sheet& sheet,
                           const Identity& identity)
{
    const MatchedLines byName = matchUnique(
        grades, sheet, [](const Student& student) { return nameKey(student.name.c_str()); },
        [&](std::size_t line) { return nameKeysOf(sheet, line, identity); });
    // A download and an export may use different ids. So choose the id column with the most
    // matches. A match counts against a column if the name matches another line, unless the ids are
    // the site's.
    MatchedLines lines(grades.size());
    std::optional<std::size_t> idColumn;
    int bestFit = 0;
    for (const std::size_t column : identity.ids) {
        const MatchedLines byId = matchUnique(
            grades, sheet,
            [](const Student& student) {
                return idKey((student.id.empty() ? student.name : student.id).c_str());
            },
            [&](std::size_t line) { return std::set{idKey(sheet.cell(line, column))}; });
        int fit = 0;
        for (std::size_t place = 0; place < grades.size(); ++place) {
            const bool nameDisagrees = byName[place] != 0 && byName[place] != byId[place];
            fit += byId[place] == 0 ? 0 : nameDisagrees && column != identity.siteId ? -1 : 1;
        }
        if (fit > bestFit) {
            std::tie(bestFit, lines, idColumn) = std::tuple(fit, byId, column);
        }
    }
    const std::set<std::size_t> taken(lines.begin(), lines.end());
    for (std::size_t place = 0; place < grades.size(); ++place) {
        // If the site's ids match, the same name with a different id is a different person.
        const bool hasOtherId = idColumn && idColumn == identity.siteId &&
                                !grades[place].student.id.empty() &&
                                !sheet.cell(byName[place], *idColumn).isEmpty();
        if (lines[place] == 0 && !hasOtherId && !taken.contains(byName[place])) {
            lines[place] = byName[place];
        }
    }
    return lines;
}

std::string shownCell(const QString& cell)
{
    return plainLine(cell.toStdString(), 200);
}

std::vector<std::string> markColumnsOf(const Sheet& sheet, const Identity& identity)
{
    std::vector<std::string> titles;
    for (std::size_t column = 0; column < sheet.columns(); ++column) {
        if (!identity.has(column) && !sheet.cell(0, column).isEmpty()) {
            titles.push_back(shownCell(sheet.cell(0, column)));
        }
    }
    return titles;
}

std::size_t columnTitled(const std::string& wanted, const Sheet& sheet, const Identity& identity)
{
    // Lab 3 (1234), Lab 3 [Total Pts: 100 Score] |1234, and Lab 3 Points Grade <Numeric ...>.
    static const QRegularExpression added(R"( *(\(\d+\)|\[[^\[]*\] *\|.*|\|\d+|<.*>)$)");
    static const QRegularExpression kind(R"((?i) (Points Grade|\(Real\))$|^Assignment: )");
    for (int looseness = 0; looseness < 3; ++looseness) {
        SheetPlaces found;
        for (std::size_t column = 0; column < sheet.columns(); ++column) {
            QString title = sheet.cell(0, column);
            title = looseness > 0 ? title.remove(added) : title;
            title = looseness > 1 ? title.remove(kind) : title;
            if (!identity.has(column) && !title.isEmpty() &&
                title.simplified().compare(QString(wanted.c_str()).simplified(),
                                           Qt::CaseInsensitive) == 0) {
                found.push_back(column);
            }
        }
        if (found.size() == 1) {
            return found.front();
        }
        if (!found.empty()) {
            throw Error(fmt::format("more than one column is called '{}'; give its whole title: {}",
                                    plainLine(wanted),
                                    shownCell(cellsOf(sheet, 0, found).join("; "))));
        }
    }
    std::string message = fmt::format(
        "no column for marks is called '{}'. The first line has these titles:", plainLine(wanted));
    for (const std::string& title : markColumnsOf(sheet, identity)) {
        message += "\n    " + title;
    }
    throw Error(message);
}

} // namespace

std::string loadGradebook(const std::string& path)
{
    constexpr std::size_t mostBytes = 16 << 20;
    workingOn(path, [&] {
        if (std::filesystem::file_size(platform::nativePath(path)) > mostBytes) {
            throw Error("is larger than the 16 MB that a gradebook may be");
        }
    });
    return startOfFile(path, mostBytes);
}

std::vector<std::string> gradebookColumns(std::string_view exported)
{
    const Sheet sheet(exported);
    return markColumnsOf(sheet, Identity(sheet));
}

FilledGradebook fillGradebook(std::string_view exported, const std::string& column,
                              std::span<const Grade> grades)
{
    Sheet sheet(exported);
    const Identity identity(sheet);
    const std::size_t target = columnTitled(column, sheet, identity);
    const MatchedLines lines = matchStudents(grades, sheet, identity);
    if (!lines.empty() && std::ranges::max(lines) == 0) {
        throw Error("none of the marked students is in this gradebook. Export this course's "
                    "gradebook again, with the students' ids and names");
    }
    FilledGradebook book{.column = shownCell(sheet.cell(0, target))};
    std::map<std::string, std::vector<std::string>> lists;
    for (std::size_t place = 0; place < grades.size(); ++place) {
        const Grade& grade = grades[place];
        if (lines[place] == 0) {
            lists["No mark, since no single line of the gradebook matches them"].push_back(
                grade.label());
        }
        if (grade.needsReview()) {
            lists["No mark, since their lab still needs a review"].push_back(grade.label());
        }
        if (lines[place] == 0 || grade.needsReview()) {
            continue;
        }
        sheet.setNumber(lines[place], target, jsonOfPoints(*grade.points()).dump());
        ++book.filled;
        if (grade.hasNewCode) {
            lists["Their code or the rubric has changed since you worked on their mark"].push_back(
                grade.label());
        }
        for (const HandPoints& part : grade.changes.byHand) {
            if (!part.points) {
                lists["Their mark has no points yet for " + part.name].push_back(grade.label());
            }
        }
    }
    const std::set<std::size_t> taken(lines.begin(), lines.end());
    bool hasUnreadName = false;
    for (std::size_t line = 1; line < sheet.lines(); ++line) {
        // Canvas has lines without an id, such as Points Possible, under its heading.
        const QString id = identity.siteId ? sheet.cell(line, *identity.siteId)
                                           : cellsOf(sheet, line, identity.ids).value(0);
        const QString name = cellsOf(sheet, line, identity.names).join(", ");
        if (!taken.contains(line) && (!id.isEmpty() || (!identity.siteId && !name.isEmpty()))) {
            lists["No mark, since they are only in the gradebook"].push_back(shownCell(
                name.isEmpty() || id.isEmpty() ? name + id
                                               : QStringLiteral("%1 (%2)").arg(name, id)));
            hasUnreadName = hasUnreadName || name.contains(QChar::ReplacementCharacter);
        }
    }
    for (const auto& [heading, people] : lists) {
        book.remarks.push_back(fmt::format("{} ({}):", heading, people.size()));
        for (const std::string& person : people) {
            book.remarks.push_back("    " + person);
        }
    }
    if (hasUnreadName) {
        book.remarks.emplace_back(
            "Some names cannot be read, because the gradebook is not in UTF-8. "
            "Save it as \"CSV UTF-8\", or export it again.");
    }
    book.bytes = sheet.bytes();
    return book;
}

} // namespace clew
