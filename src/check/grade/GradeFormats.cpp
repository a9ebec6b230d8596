// Writes a class's grades for a terminal, a spreadsheet or a narration.

#include "check/grade/Grade.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

std::string_view faultNameOf(const Grade& grade)
{
    return grade.firstFailure ? nameOf(grade.firstFailure->fault) : "";
}

} // namespace

std::string gradesAsTable(std::span<const Grade> grades)
{
    constexpr std::size_t widestColumn = 40; // One long name must not push every row aside.
    std::size_t width = std::string_view("Folder").size();
    for (const Grade& grade : grades) {
        width = std::max(width, std::min(grade.folder.size(), widestColumn));
    }
    std::string text;
    const auto addRow = [&](std::string_view folder, std::string_view passed,
                            std::string_view fault, std::string_view message) {
        text += fmt::format("{:<{}}  {:>7}  {:<16}  {}", folder, width, passed, fault, message);
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    };
    addRow("Folder", "Passed", "First fault", "Message");
    for (const Grade& grade : grades) {
        addRow(grade.folder, fmt::format("{}/{}", grade.passed, grade.trials), faultNameOf(grade),
               grade.message());
    }
    return text;
}

std::string gradesAsCsv(std::span<const Grade> grades)
{
    std::string text = "folder,mazes_passed,fault,message,maze,mazes\n";
    for (const Grade& grade : grades) {
        text += fmt::format("{},{},{},{},{},{}\n", csvField(grade.folder), grade.passed,
                            faultNameOf(grade), csvField(grade.message()),
                            csvField(grade.failedTrial), grade.trials);
    }
    return text;
}

std::string gradesAsJson(std::span<const Grade> grades)
{
    const auto orNull = [](std::string_view text) {
        return text.empty() ? "null" : jsonString(text);
    };
    std::string rows;
    for (const Grade& grade : grades) {
        rows += fmt::format(
            R"({}{{"folder": {}, "mazes_passed": {}, "fault": {}, "message": {}, "maze": {}, )"
            R"("mazes": {}, "passed": {}}})",
            rows.empty() ? "" : ",\n ", jsonString(grade.folder), grade.passed,
            orNull(faultNameOf(grade)), jsonString(grade.message()), orNull(grade.failedTrial),
            grade.trials, grade.allPassed());
    }
    return '[' + rows + "]\n";
}

} // namespace clew
