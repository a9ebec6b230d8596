#include "check/class/Gradescope.h"

#include "check/verdict/Wording.h"
#include "text/PlainText.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace clew {
namespace {

std::string resultsWith(double score, const std::string& output,
                        const nlohmann::ordered_json& tests)
{
    const nlohmann::ordered_json results = {
        {"score", jsonOfPoints(score)}, {"output", plainLine(output)}, {"output_format", "text"},
        {"test_output_format", "text"}, {"test_name_format", "text"},  {"tests", tests}};
    return results.dump(1) + '\n';
}

} // namespace

std::string gradescopeResults(const Verdict& verdict)
{
    auto tests = nlohmann::ordered_json::array();
    for (const JudgedPart& part : verdict.parts) {
        tests.push_back({{"name", part.name},
                         {"score", jsonOfPoints(part.points)},
                         {"max_score", jsonOfPoints(part.outOf)},
                         {"output", plainText(reportOf(part))}});
    }
    return resultsWith(
        verdict.points(),
        fmt::format("{}: {} of {} points", verdict.file, verdict.points(), verdict.outOf()), tests);
}

std::string gradescopeRefusal(std::string_view reason)
{
    return resultsWith(0, std::string(reason), nlohmann::ordered_json::array());
}

} // namespace clew
