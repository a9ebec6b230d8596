// Writes a class's marks for a lab, for a terminal, a spreadsheet or a script.

#include "check/class/Csv.h"
#include "check/class/LabGrade.h"
#include "check/verdict/Wording.h"
#include "text/PlainText.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace clew {
namespace {

/// Empty if the student's lab has no such part.
std::string pointsFor(const LabGrade& grade, const std::string& wanted)
{
    if (grade.verdict) {
        for (const JudgedPart& part : grade.verdict->parts) {
            if (part.name == wanted) {
                return pointsInWords(part.points);
            }
        }
    }
    return "";
}

/// "solver 50, generator 0"
std::string pointsByPart(const Verdict& verdict)
{
    std::string text;
    for (const JudgedPart& part : verdict.parts) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", part.name, part.points);
    }
    return text;
}

/// What a table has room for: where the first fault is, and its gist.
std::string remarkOn(const LabGrade& grade)
{
    const Failure* first = grade.firstFailure();
    if (first == nullptr) {
        return grade.allPassed() ? "" : grade.message();
    }
    const Failure& failure = *first;
    const std::string place =
        failure.line > 0 ? fmt::format("{}:{}: ", lastPartOf(failure.file), failure.line) : "";
    return plainLine(place) + std::string(gistOf(failure.fault));
}

} // namespace

std::string gradesAsTable(std::span<const LabGrade> grades)
{
    using Line = std::array<std::string, 4>;
    std::vector<Line> lines = {{"Student", "Points", "By part", "First fault"}};
    for (const LabGrade& grade : grades) {
        const auto& verdict = grade.verdict;
        lines.push_back({grade.student.name,
                         verdict ? fmt::format("{}/{}", verdict->points(), verdict->outOf()) : "0",
                         verdict ? pointsByPart(*verdict) : "", remarkOn(grade)});
    }
    constexpr std::size_t widestName = 40; // One long name must not push every row aside.
    std::size_t nameWidth = 0;
    std::size_t partsWidth = 0;
    for (const Line& line : lines) {
        nameWidth = std::max(nameWidth, std::min(line[0].size(), widestName));
        partsWidth = std::max(partsWidth, line[2].size());
    }
    std::string text;
    for (const auto& [name, points, parts, remark] : lines) {
        text += fmt::format("{:<{}}  {:>7}  {:<{}}  {}", name, nameWidth, points, parts, partsWidth,
                            remark);
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string gradesAsCsv(std::span<const LabGrade> grades)
{
    std::string text = "student,folder,lab,points,out_of,passed,solver,generator,printout,"
                       "structures,fault,file,line,message\n";
    for (const LabGrade& grade : grades) {
        const auto& verdict = grade.verdict;
        const Failure* first = grade.firstFailure();
        const Failure* failure = first;
        text += csvLine(std::vector<std::string>{
            grade.student.name, grade.student.folder, std::string(verdict ? verdict->lab : ""),
            pointsInWords(verdict ? verdict->points() : 0),
            verdict ? pointsInWords(verdict->outOf()) : "", grade.allPassed() ? "true" : "false",
            pointsFor(grade, "solver"), pointsFor(grade, "generator"), pointsFor(grade, "printout"),
            pointsFor(grade, "structures"),
            std::string(failure != nullptr ? nameOf(failure->fault) : ""),
            failure != nullptr ? failure->file : "",
            failure != nullptr && failure->line > 0 ? std::to_string(failure->line) : "",
            grade.message()});
    }
    return text;
}

std::string gradesAsJson(std::span<const LabGrade> grades)
{
    using Json = nlohmann::ordered_json;
    Json rows = Json::array();
    for (const LabGrade& grade : grades) {
        Json row = {{"student", grade.student.name}, {"folder", grade.student.folder}};
        row.update(grade.verdict ? jsonOf(*grade.verdict)
                                 : Json{{"passed", false},
                                        {"lab", nullptr},
                                        {"points", 0},
                                        {"out_of", nullptr},
                                        {"parts", Json::array()},
                                        {"reason", grade.reason}});
        rows.push_back(std::move(row));
    }
    return rows.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace clew
