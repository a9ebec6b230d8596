#include "check/verdict/Wording.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace clew {
namespace {

using VerdictJson = nlohmann::ordered_json;

int firstLineOfEdit(const Cause& cause)
{
    return cause.editFrom > 0 ? cause.editFrom : cause.line;
}

VerdictJson jsonOfFailure(const Failure& failure, Fix fix)
{
    VerdictJson cause;
    if (const auto& found = failure.cause) {
        cause = {{"file", found->file},
                 {"line", found->line},
                 {"source", found->source},
                 {"proven", found->proven},
                 {"hint", jsonOfText(found->hint)},
                 {"edit", fix == Fix::Shown && !found->edit.empty() ? VerdictJson(found->edit)
                                                                    : VerdictJson()}};
        if (!cause["edit"].is_null()) {
            cause["edit_line"] = firstLineOfEdit(*found);
        }
    }
    return {{"maze", jsonOfText(failure.maze)},
            {"step", failure.step},
            {"fault", nameOf(failure.fault)},
            {"message", jsonOfText(failure.message)},
            {"file", jsonOfText(failure.file)},
            {"line", failure.line > 0 ? VerdictJson(failure.line) : VerdictJson()},
            {"source", jsonOfText(failure.source)},
            {"cause", cause}};
}

/// Whole lines under a heading, without the middle if there are many.
std::string quotedUnder(std::string_view heading, std::string_view text)
{
    constexpr std::ptrdiff_t shownAtEachEnd = 12;
    std::string quoted = fmt::format("{}\n", heading);
    const std::ptrdiff_t lines = std::ranges::count(text, '\n');
    for (std::ptrdiff_t place = 0; place < lines; ++place) {
        const std::string_view line = text.substr(0, text.find('\n') + 1);
        text.remove_prefix(line.size());
        if (place < shownAtEachEnd || place >= lines - shownAtEachEnd) {
            quoted += fmt::format("    {}", line);
        } else if (place == shownAtEachEnd) {
            quoted += "    ...\n";
        }
    }
    return quoted;
}

} // namespace

std::string pointsInWords(double points)
{
    return fmt::format("{:.9g}", points);
}

nlohmann::ordered_json jsonOfPoints(double points)
{
    const double rounded = std::round(100 * points) / 100;
    return rounded == std::floor(rounded) ? VerdictJson(std::llround(rounded))
                                          : VerdictJson(rounded);
}

nlohmann::ordered_json jsonOfText(std::string_view text)
{
    return text.empty() ? VerdictJson() : VerdictJson(plainLine(text, std::string::npos));
}

std::vector<Passage> passagesOf(const Failure& failure, Fix fix)
{
    std::vector<Passage> passages;
    const auto say = [&](const std::string& text) {
        passages.push_back({Passage::Kind::Paragraph, text});
    };
    const auto show = [&](std::string text) {
        text.erase(text.find_last_not_of('\n') + 1);
        passages.push_back({Passage::Kind::Fixed, text});
    };
    const auto quote = [&](int line, const std::string& source) {
        std::string text;
        std::istringstream lines(source);
        for (std::string one; std::getline(lines, one); ++line) {
            text += fmt::format("{:>6} | {}\n", line, one);
        }
        if (!text.empty()) {
            show(text);
        }
    };

    const auto& cause = failure.cause;
    if (cause) {
        say(fmt::format("The {} is on line {} of {}. {}", cause->proven ? "cause" : "likely cause",
                        cause->line, plainLine(cause->file), cause->hint));
        quote(cause->line, cause->source);
    }
    if (cause && fix == Fix::Shown && !cause->edit.empty()) {
        say(cause->proven ? "With this change, the part passes:" : "This change gets further:");
        quote(firstLineOfEdit(*cause), cause->edit);
    }
    say(placeOf(failure) + failure.message);
    if (!cause || cause->line != failure.line || cause->file != failure.file) {
        quote(failure.line, failure.source);
    }
    if (!failure.drawing.empty()) {
        show((failure.drawingTitle.empty() ? "" : failure.drawingTitle + "\n\n") + failure.drawing);
    }
    for (const auto& [heading, text] :
         {std::pair("The last lines from your program:", failure.output),
          std::pair("Its standard error:", failure.errors)}) {
        if (text.find_first_not_of(" \n") != std::string::npos) {
            show(quotedUnder(heading, text));
        }
    }
    return passages;
}

std::string reportOf(const JudgedPart& part)
{
    std::string text =
        part.result == Result::NotAttempted ? "Not attempted.\n"
        : part.result == Result::Failed     ? "Failed.\n"
        : part.result == Result::Review
            ? fmt::format("No mark yet: a person must review this. {}\n", part.review)
        : part.mazes == 0 ? "Passed.\n"
                          : fmt::format("Passed on {}.\n", counted(part.mazes, "maze"));
    for (const Failure& failure : part.failures) {
        for (const Passage& passage : passagesOf(failure)) {
            text += '\n' + passage.text + '\n';
        }
    }
    for (const std::string& note : part.notes) {
        text += fmt::format("\nNote: {}\n", note);
    }
    return text;
}

nlohmann::ordered_json jsonOf(const Verdict& verdict, Fix fix)
{
    VerdictJson parts = VerdictJson::array();
    for (const JudgedPart& part : verdict.parts) {
        VerdictJson failures = VerdictJson::array();
        for (const Failure& failure : part.failures) {
            failures.push_back(jsonOfFailure(failure, fix));
        }
        parts.push_back(
            {{"part", part.name},
             {"verdict", nameOf(part.result)},
             {"points", part.result == Result::Review ? VerdictJson() : jsonOfPoints(part.points)},
             {"out_of", jsonOfPoints(part.outOf)},
             {"notes", part.notes},
             {"failures", failures}});
    }
    const bool hasMark = !verdict.needsReview();
    return {{"passed", hasMark ? VerdictJson(verdict.passed()) : VerdictJson()},
            {"lab", verdict.lab},
            {"points", hasMark ? jsonOfPoints(verdict.points()) : VerdictJson()},
            {"out_of", jsonOfPoints(verdict.outOf())},
            {"file", verdict.file},
            {"parts", parts},
            {"review", jsonOfText(verdict.review())}};
}

} // namespace clew
