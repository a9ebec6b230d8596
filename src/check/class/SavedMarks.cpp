#include "check/class/SavedMarks.h"

#include "check/class/Work.h"
#include "formats/Formats.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <QByteArray>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

using SavedJson = nlohmann::json;

/// Returns nothing if the key is null, or missing because an older Clew wrote the file.
template <typename Value>
std::optional<Value> savedValue(const SavedJson& object, const char* key)
{
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? std::nullopt
                                                     : std::optional(found->get<Value>());
}

std::string savedLine(const SavedJson& object, const char* key)
{
    return plainLine(savedValue<std::string>(object, key).value_or(""), std::string::npos);
}

std::optional<double> savedPoints(const SavedJson& object, const char* key)
{
    const auto points = savedValue<double>(object, key);
    if (points && std::abs(*points) > 1e9) {
        throw Error(fmt::format("\"{}\" is too large", key));
    }
    return points;
}

const SavedJson::array_t& savedList(const SavedJson& object, const char* key)
{
    static const SavedJson::array_t none;
    return object.contains(key) ? object[key].get_ref<const SavedJson::array_t&>() : none;
}

/// The reverse of nameOf().
template <typename Enum>
Enum savedEnum(const std::string& name, Enum last)
{
    for (int value = 0; value <= static_cast<int>(last); ++value) {
        if (nameOf(static_cast<Enum>(value)) == name) {
            return static_cast<Enum>(value);
        }
    }
    throw Error(fmt::format("this Clew does not know \"{}\"", name));
}

Failure savedFailure(const SavedJson& saved)
{
    Failure failure{.fault = savedEnum(savedLine(saved, "fault"), Fault::NotStarted),
                    .message = savedLine(saved, "message"),
                    .step = savedValue<std::int64_t>(saved, "step").value_or(0),
                    .file = savedLine(saved, "file"),
                    .line = savedValue<int>(saved, "line").value_or(0),
                    .source = savedLine(saved, "source"),
                    .maze = savedLine(saved, "maze")};
    if (const auto cause = saved.find("cause"); cause != saved.end() && cause->is_object()) {
        failure.cause = {savedLine(*cause, "file"), cause->value("line", 0),
                         savedLine(*cause, "source"), cause->value("proven", false),
                         savedLine(*cause, "hint")};
    }
    return failure;
}

Verdict savedVerdict(const SavedJson& row, const std::string& review)
{
    Verdict verdict{savedLine(row, "lab"), savedLine(row, "file")};
    for (const SavedJson& saved : savedList(row, "parts")) {
        JudgedPart& part = verdict.parts.emplace_back();
        part.name = savedLine(saved, "part");
        part.result = savedEnum(savedLine(saved, "verdict"), Result::Review);
        part.points = savedPoints(saved, "points").value_or(0);
        part.outOf = savedPoints(saved, "out_of").value_or(0);
        // Version 1.1.0 did not write this key. Its only extra credit was the Swing generator.
        part.isExtraCredit =
            saved.value("extra_credit", verdict.lab == "swing" && part.name == "generator");
        part.review = part.result == Result::Review ? review : "";
        for (const SavedJson& note : savedList(saved, "notes")) {
            part.notes.push_back(plainLine(note.get<std::string>(), std::string::npos));
        }
        std::ranges::transform(savedList(saved, "failures"), std::back_inserter(part.failures),
                               savedFailure);
    }
    const Failure* first = verdict.firstFailure();
    for (JudgedPart& part : verdict.parts) {
        if (first != nullptr && part.failures.data() == first) {
            part.failures.front().drawing =
                plainText(savedValue<std::string>(row, "drawing").value_or(""));
        }
    }
    return verdict;
}

Grade savedGrade(const SavedJson& row)
{
    Grade grade;
    grade.student = {savedLine(row, "folder"),
                     savedLine(row, "student"),
                     {},
                     savedLine(row, "id"),
                     savedValue<bool>(row, "late")};
    if (!row.contains("student") || !row.contains("points")) {
        throw Error(R"(it has no "student" or no "points")");
    }
    const std::optional<double> points = savedPoints(row, "points");
    grade.review = savedLine(row, savedLine(row, "review").empty() ? "clew_review" : "review");
    if (!points && grade.review.empty()) {
        grade.review = "The mark was left empty.";
    }
    grade.verdict = savedVerdict(row, grade.review);
    grade.reason = savedLine(row, "reason");
    grade.picture = QByteArray::fromBase64(savedLine(row, "picture").c_str()).toStdString();
    grade.code = savedLine(row, "code");
    grade.hasNewCode = row.value("code_changed", false);
    grade.isMissing = row.value("missing", false);
    grade.download = savedValue<std::string>(row, "download").value_or("");
    grade.assignment = savedValue<std::string>(row, "assignment").value_or("");
    grade.changes.comment = savedValue<std::string>(row, "comment").value_or("");
    double byHand = 0;
    for (const SavedJson& part : savedList(row, "by_hand")) {
        grade.changes.byHand.push_back({savedLine(part, "part"),
                                        savedPoints(part, "out_of").value_or(0),
                                        savedPoints(part, "points")});
        byHand += grade.changes.byHand.back().points.value_or(0);
    }
    // "points" is the mark, even if it was changed in a text editor.
    constexpr double rounding = 0.006;
    if (points && (row.value("changed", false) || !grade.points() ||
                   std::abs(*points - *grade.points()) > rounding)) {
        grade.changes.points = *points - byHand;
    }
    return grade;
}

} // namespace

bool isMarksFile(const std::string& path)
{
    std::error_code ignored;
    return extensionOf(path) == ".json" &&
           std::filesystem::is_regular_file(platform::nativePath(path), ignored);
}

std::vector<Grade> gradesFromJson(std::string_view text)
{
    std::vector<Grade> grades;
    SavedJson rows;
    try {
        rows = SavedJson::parse(text);
    } catch (const SavedJson::exception& error) {
        const std::string cause = plainLine(error.what(), 200);
        throw Error("is not complete JSON in UTF-8:" + cause.substr(cause.find(']') + 1));
    }
    if (!rows.is_array()) {
        throw Error("holds no marks; 'clew grade lab CLASS -o marks.json' writes them");
    }
    for (const SavedJson& row : rows) {
        try {
            grades.push_back(savedGrade(row));
        } catch (const std::exception& error) {
            const std::string cause = plainLine(error.what());
            throw Error(
                fmt::format("row {} is not a lab's marks: {}", grades.size() + 1,
                            cause.starts_with('[') ? cause.substr(cause.find(']') + 2) : cause));
        }
    }
    return grades;
}

std::vector<Grade> loadMarks(const std::string& path)
{
    std::vector<Grade> grades;
    workingOn(path, [&] {
        constexpr std::size_t mostBytes = 256 << 20;
        if (std::filesystem::file_size(platform::nativePath(path)) > mostBytes) {
            throw Error("is larger than the 256 MB that marks may be");
        }
        grades = gradesFromJson(startOfFile(path, mostBytes));
    });
    return grades;
}

} // namespace clew
