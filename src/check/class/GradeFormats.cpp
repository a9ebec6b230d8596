// Writes a class's grades for a terminal, a spreadsheet or a script.

#include "check/class/Csv.h"
#include "check/class/Grade.h"
#include "check/verdict/Wording.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QString>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace clew {
namespace {

using GradeJson = nlohmann::ordered_json;

template <typename Value>
GradeJson nullUnless(bool isKnown, const Value& value)
{
    return isKnown ? GradeJson(value) : GradeJson();
}

GradeJson pointsOrNull(std::optional<double> points)
{
    return points ? jsonOfPoints(*points) : GradeJson();
}

std::string cellText(const GradeJson& cell)
{
    return cell.is_null() ? "" : cell.is_string() ? cell.get<std::string>() : cell.dump();
}

GradeJson rowAsJson(const Grade& grade)
{
    const bool hasMark = !grade.needsReview();
    if (grade.mazes > 0) {
        const Failure* first = grade.verdict.firstFailure();
        return {{"folder", grade.student.folder},
                {"mazes_passed", hasMark ? GradeJson(grade.verdict.parts[0].mazesPassed) : nullptr},
                {"fault", jsonOfText(first != nullptr ? nameOf(first->fault) : "")},
                {"message", plainLine(grade.message(), std::string::npos)},
                {"maze", jsonOfText(first != nullptr ? first->maze : "")},
                {"mazes", grade.mazes},
                {"passed", nullUnless(hasMark, grade.passed())}};
    }
    GradeJson row = {{"student", grade.student.name}, {"folder", grade.student.folder}};
    row.update(jsonOf(grade.verdict));
    if (!grade.isChecked()) {
        row.update({{"lab", nullptr}, {"file", nullptr}});
        row["reason"] = grade.reason;
    }
    row.update({{"passed", nullUnless(hasMark, grade.passed())},
                {"points", pointsOrNull(grade.points())},
                {"out_of", nullUnless(grade.isChecked(), jsonOfPoints(grade.outOf()))},
                {"review", jsonOfText(hasMark ? "" : grade.review)},
                {"id", jsonOfText(grade.student.id)},
                {"late", nullUnless(grade.student.late.has_value(), grade.student.late == true)},
                {"clew_points", pointsOrNull(grade.clewPoints())},
                {"clew_review", jsonOfText(grade.review)},
                {"changed", grade.changes.points.has_value()},
                {"comment", grade.changes.comment},
                {"by_hand", GradeJson::array()},
                {"code", jsonOfText(grade.code)},
                {"code_changed", grade.hasNewCode},
                {"missing", grade.isMissing},
                {"download", jsonOfText(platform::keepingStrayBytes(grade.download).toStdString())},
                {"assignment", jsonOfText(grade.assignment)}});
    for (const HandPoints& part : grade.changes.byHand) {
        row["by_hand"].push_back({{"part", part.name},
                                  {"points", pointsOrNull(part.points)},
                                  {"out_of", jsonOfPoints(part.outOf)}});
    }
    for (std::size_t place = 0; place < grade.verdict.parts.size(); ++place) {
        row["parts"][place]["extra_credit"] = grade.verdict.parts[place].isExtraCredit;
    }
    if (const Failure* first = grade.verdict.firstFailure()) {
        row["drawing"] = first->drawing;
        row["picture"] =
            jsonOfText(QByteArray::fromStdString(grade.picture).toBase64().toStdString());
    }
    return row;
}

/// The row's cells, by the names of their columns.
GradeJson rowAsCells(const Grade& grade)
{
    GradeJson row = rowAsJson(grade);
    row["message"] = grade.message();
    row["file"] = nullptr;
    if (const Failure* first = grade.verdict.firstFailure()) {
        row.update({{"fault", nameOf(first->fault)},
                    {"file", first->file},
                    {"line", nullUnless(first->line > 0, first->line)},
                    {"cause_line", first->cause ? GradeJson(first->cause->line) : nullptr}});
    }
    for (const JudgedPart& part : grade.verdict.parts) {
        row.emplace(part.name,
                    nullUnless(part.result != Result::Review, jsonOfPoints(part.points)));
    }
    for (const HandPoints& part : grade.changes.byHand) {
        row["by_hand_" + part.name] = pointsOrNull(part.points);
    }
    row["warning"] = grade.warning();
    return row;
}

bool givesPoints(std::span<const Grade> grades)
{
    return grades.empty() || grades.front().mazes == 0;
}

std::vector<std::string> csvColumnsOf(std::span<const Grade> grades)
{
    if (!givesPoints(grades)) {
        return {"folder", "mazes_passed", "fault", "message", "maze", "mazes"};
    }
    std::vector<std::string> columns = {
        "student",   "folder",     "lab",        "points", "out_of",      "passed",  "solver",
        "generator", "printout",   "structures", "fault",  "file",        "line",    "message",
        "review",    "cause_line", "id",         "late",   "clew_points", "comment", "warning"};
    const auto add = [&](const std::string& column) {
        if (std::ranges::count(columns, column) == 0) {
            columns.push_back(column);
        }
    };
    for (const Grade& grade : grades) {
        for (const JudgedPart& part : grade.verdict.parts) {
            add(part.name);
        }
        for (const HandPoints& part : grade.changes.byHand) {
            add("by_hand_" + part.name);
        }
    }
    return columns;
}

using TableLine = std::array<std::string, 4>;

TableLine tableLineOf(const Grade& grade, bool sharesName)
{
    GradeJson cells = rowAsCells(grade);
    const auto score = [&](const char* got, const char* most) {
        return grade.needsReview()     ? "review"
               : cells[most].is_null() ? cellText(cells[got])
                                       : cellText(cells[got]) + '/' + cellText(cells[most]);
    };
    if (grade.mazes > 0) {
        return {grade.student.folder, score("mazes_passed", "mazes"), cellText(cells["fault"]),
                grade.message()};
    }
    std::string parts;
    for (const JudgedPart& part : grade.verdict.parts) {
        parts += fmt::format("{}{} {}", parts.empty() ? "" : ", ", part.name,
                             part.result == Result::Review ? "?" : pointsInWords(part.points));
    }
    std::string remark = grade.passed() ? "" : grade.message();
    if (const Failure* first = grade.verdict.firstFailure();
        first != nullptr && !grade.needsReview()) {
        remark = lastPartOf(placeOf(*first)) + std::string(shortTextOf(first->fault));
    }
    return {sharesName ? grade.label() : grade.student.name, score("points", "out_of"), parts,
            remark};
}

} // namespace

std::string gradesAsTable(std::span<const Grade> grades)
{
    std::vector lines = {givesPoints(grades)
                             ? TableLine{"Student", "Points", "By part", "First fault"}
                             : TableLine{"Folder", "Passed", "First fault", "Message"}};
    std::map<std::string, int> withSameName;
    for (const Grade& grade : grades) {
        ++withSameName[grade.student.name];
    }
    for (const Grade& grade : grades) {
        lines.push_back(tableLineOf(grade, withSameName[grade.student.name] > 1));
    }
    constexpr std::size_t widestName = 40; // One long name must not make every row wide.
    std::size_t nameWidth = 0;
    std::size_t detailWidth = nameOf(Fault::MissedNeighbour).size();
    for (const TableLine& line : lines) {
        nameWidth = std::max(nameWidth, std::min(line[0].size(), widestName));
        detailWidth = std::max(detailWidth, line[2].size());
    }
    std::string text;
    for (const auto& [name, score, detail, remark] : lines) {
        text += fmt::format("{:<{}}  {:>7}  {:<{}}  {}", name, nameWidth, score, detail,
                            detailWidth, remark);
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string gradesAsCsv(std::span<const Grade> grades)
{
    const std::vector<std::string> columns = csvColumnsOf(grades);
    std::string text = csvLine(columns);
    for (const Grade& grade : grades) {
        GradeJson cells = rowAsCells(grade);
        std::vector<std::string> fields;
        std::ranges::transform(columns, std::back_inserter(fields),
                               [&](const std::string& column) { return cellText(cells[column]); });
        text += csvLine(fields);
    }
    return text;
}

std::string gradesAsJson(std::span<const Grade> grades)
{
    GradeJson rows = GradeJson::array();
    std::ranges::transform(grades, std::back_inserter(rows), rowAsJson);
    return rows.dump(1, ' ', false, GradeJson::error_handler_t::replace) + '\n';
}

} // namespace clew
