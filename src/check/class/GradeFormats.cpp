// Writes a class's grades for a terminal, a spreadsheet or a script.

#include "check/class/Csv.h"
#include "check/class/Grade.h"
#include "text/PlainText.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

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
        text += csvLine(std::array{grade.folder, std::to_string(grade.passed),
                                   std::string(faultNameOf(grade)), grade.message(),
                                   grade.failedTrial, std::to_string(grade.trials)});
    }
    return text;
}

std::string gradesAsJson(std::span<const Grade> grades)
{
    using Json = nlohmann::ordered_json;
    const auto plain = [](std::string_view text) { return plainLine(text, std::string::npos); };
    const auto orNull = [&](std::string_view text) {
        return text.empty() ? Json() : Json(plain(text));
    };
    Json rows = Json::array();
    for (const Grade& grade : grades) {
        rows.push_back({{"folder", grade.folder},
                        {"mazes_passed", grade.passed},
                        {"fault", orNull(faultNameOf(grade))},
                        {"message", plain(grade.message())},
                        {"maze", orNull(grade.failedTrial)},
                        {"mazes", grade.trials},
                        {"passed", grade.allPassed()}});
    }
    return rows.dump(1) + '\n';
}

} // namespace clew
