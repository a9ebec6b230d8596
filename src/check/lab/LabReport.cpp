#include "check/lab/CheckLab.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace clew {

nlohmann::ordered_json jsonOf(const LabVerdict& verdict)
{
    using Json = nlohmann::ordered_json;
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json parts = Json::array();
    for (const PartVerdict& part : verdict.parts) {
        Json failures = Json::array();
        for (const LabFailure& failed : part.failures) {
            const Failure& failure = failed.failure;
            failures.push_back({{"maze", orNull(failed.maze)},
                                {"step", failure.step},
                                {"fault", nameOf(failure.fault)},
                                {"message", plainLine(failure.message, std::string::npos)},
                                {"file", orNull(failure.file)},
                                {"line", failure.line > 0 ? Json(failure.line) : Json()},
                                {"source", orNull(failed.quoted)}});
        }
        parts.push_back({{"part", nameOf(part.part)},
                         {"verdict", nameOf(part.verdict)},
                         {"points", part.points},
                         {"out_of", part.outOf},
                         {"notes", part.notes},
                         {"failures", failures}});
    }
    return {{"passed", verdict.passed()}, {"lab", nameOf(verdict.lab)},
            {"points", verdict.points()}, {"out_of", verdict.outOf()},
            {"file", verdict.mainFile},   {"parts", parts}};
}

std::string reportOf(const PartVerdict& part)
{
    std::string text = part.verdict == Verdict::NotAttempted ? "Not attempted.\n"
                       : part.verdict == Verdict::Failed     ? "Failed.\n"
                       : part.mazes == 0
                           ? "Passed.\n"
                           : fmt::format("Passed on {}.\n", counted(part.mazes, "maze"));
    for (const LabFailure& failed : part.failures) {
        text += fmt::format("\n{}{}\n{}", placeOf(failed.failure), failed.failure.message,
                            evidenceOf(failed));
    }
    for (const std::string& note : part.notes) {
        text += fmt::format("\nNote: {}\n", note);
    }
    return text;
}

std::string evidenceOf(const LabFailure& failed)
{
    std::string text;
    if (!failed.quoted.empty()) {
        text += fmt::format("\n{:>6} | {}\n", failed.failure.line, failed.quoted);
    }
    if (!failed.drawing.empty()) {
        const bool isTheirs = failed.run && failed.run->run.work == StudentRun::Work::Showing;
        text +=
            fmt::format("\n{} maze of {}:\n\n{}", isTheirs ? "What it printed for a" : "On this",
                        failed.maze, failed.drawing);
    }
    return text;
}

} // namespace clew
