#include "cli/output/MarkBook.h"

#include "check/class/Csv.h"
#include "check/class/SavedMarks.h"
#include "check/class/Work.h"
#include "cli/output/Interruption.h"
#include "cli/output/Terminal.h"
#include "formats/Formats.h"
#include "maze/Error.h"
#include "platform/FileNames.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace clew::cli {
namespace {

void saveMarks(const std::string& path, const std::string& text)
{
    saveFile(path, [&](Output& file) { file.write(text); });
}

void requireRoomForMarks(const std::string& path)
{
    try {
        saveFile(path, [](Output& /*file*/) { throw Cancelled(); });
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace

MarkBook::MarkBook(const std::optional<std::string>& output, bool wantsJson, bool wantsCsv)
{
    if (wantsJson && wantsCsv) {
        throw Error("give --json or --csv, not both");
    }
    const std::string extension = extensionOf(output.value_or(""));
    if (wantsJson || (!wantsCsv && extension == ".json")) {
        m_form = Form::AsJson;
    } else if (wantsCsv || extension == ".csv") {
        m_form = Form::AsCsv;
    } else if (output) {
        throw Error(fmt::format(
            "{}: marks are written as .csv or .json; end the name with one of those, or pass "
            "--csv or --json",
            *output));
    }
    if (!output || output == "-") {
        return;
    }
    requireRoomForMarks(*output);
    m_output = output;
    std::error_code ignored;
    if (!output->starts_with("/dev/") &&
        !std::filesystem::is_other(platform::nativePath(*output), ignored)) {
        m_partial = std::string(*output).insert(output->size() - extension.size(), ".partial");
    }
}

void MarkBook::leaveOutOwnFiles(Roster& roster) const
{
    roster.leaveOut(m_output.value_or(""));
    roster.leaveOut(m_partial.value_or(""));
}

std::vector<Grade> MarkBook::earlierWork(bool isLab) const
{
    const std::string text = m_partial ? startOfFile(*m_output) : "";
    if (text.find("\"student\":") == std::string::npos) {
        return {};
    }
    std::vector<Grade> earlier;
    try {
        earlier = loadMarks(*m_output);
    } catch (const Error& error) {
        throw Error(
            fmt::format("{}. It may hold your changes, so it is not replaced", error.what()));
    }
    if (std::ranges::all_of(earlier, &Changes::isEmpty, &Grade::changes)) {
        return {};
    }
    if (!isLab || m_form != Form::AsJson) {
        throw Error(
            fmt::format("{}: this holds your changes to a lab's marks, which would be lost; "
                        "give -o another name",
                        *m_output));
    }
    return earlier;
}

void MarkBook::sumUp(const std::string& outcome) const
{
    tell(outcome + (m_output ? "; the marks are in " + *m_output : ""));
}

std::string MarkBook::textOf(std::span<const Grade> grades) const
{
    if (m_form == Form::AsCsv) {
        return m_output ? csvForSaving(gradesAsCsv(grades)) : gradesAsCsv(grades);
    }
    return m_form == Form::AsJson ? gradesAsJson(grades) : gradesAsTable(grades);
}

bool MarkBook::savePartial(std::span<const Grade> grades) const
{
    try {
        if (m_partial) {
            saveMarks(*m_partial, textOf(grades));
        }
        return m_partial.has_value();
    } catch (const Error&) {
        return false; // The marking goes on, and its rows can still be printed.
    }
}

std::vector<Grade> MarkBook::mark(const Roster& roster, const Exam& exam, int jobs) const
{
    using namespace std::chrono;
    std::vector<std::size_t> places;
    std::vector<Grade> rows; // Both are in the order of the students.
    const auto finish = [&](std::size_t place, const Grade& row) {
        const auto next = places.insert(std::ranges::lower_bound(places, place), place);
        rows.insert(rows.begin() + (next - places.begin()), row);
    };
    const auto keep = [&, show = interruptible(progressLine("Grading")), saved = std::size_t{0},
                       due = steady_clock::now() + 1s](double share) mutable {
        show(share);
        if (rows.size() > saved && steady_clock::now() >= due) {
            savePartial(rows);
            saved = rows.size();
            due = steady_clock::now() + 1s;
        }
    };
    try {
        return gradeClass(roster, exam, {jobs, finish, keep});
    } catch (const Cancelled&) {
        if (rows.empty()) {
            tell("Interrupted before any student was marked");
            throw;
        }
        const bool isSaved = savePartial(rows);
        if (!isSaved) {
            print(textOf(rows));
        }
        tell(fmt::format("Interrupted; partial marks, for {} of {}, are {}", rows.size(),
                         roster.students.size(),
                         isSaved ? "in " + *m_partial : "on standard output"));
        throw;
    }
}

void MarkBook::write(std::span<const Grade> grades) const
{
    const std::string text = textOf(grades);
    if (!m_output) {
        print(text);
        return;
    }
    try {
        saveMarks(*m_output, text);
    } catch (const Error&) {
        print(text); // So that the marks are not lost.
        throw;
    }
    if (std::error_code ignored; m_partial) {
        std::filesystem::remove(platform::nativePath(*m_partial), ignored);
    }
}

} // namespace clew::cli
