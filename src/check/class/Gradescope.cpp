#include "check/class/Gradescope.h"

#include "check/archive/Gather.h"
#include "check/labs/CheckLab.h"
#include "check/verdict/Wording.h"
#include "formats/write/Output.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"
#include "text/Text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace clew {
namespace {

/// Gradescope has no value for "not marked yet". It uses the top-level score, or else the sum of
/// the tests' scores. So a review has a score in neither place.
std::string resultsWith(std::optional<double> score, const std::string& output,
                        const nlohmann::ordered_json& tests = nlohmann::ordered_json::array())
{
    nlohmann::ordered_json results;
    if (score) {
        results["score"] = jsonOfPoints(*score);
    }
    results.update(
        {{"output",
          plainLine(score ? output : "No mark yet: a person must review this. " + output)},
         {"output_format", "text"},
         {"test_output_format", "text"},
         {"test_name_format", "text"},
         {"tests", tests}});
    return results.dump(1) + '\n';
}

bool isFileOfLab(const std::string& results, const std::string& lab)
{
    const std::filesystem::path file = platform::nativePath(results);
    const bool isSource = lowered(lab).ends_with(".java"); // The lab includes the files beside it.
    std::error_code missing;
    return is_regular_file(file, missing) && file_size(file, missing) > 0 &&
           liesIn(results,
                  isSource ? lab.substr(0, lab.size() - lastPartOf(lab).size()) + '.' : lab) &&
           !nlohmann::json::parse(std::ifstream(file), nullptr, false).contains("tests");
}

} // namespace

std::string gradescopeResults(const Verdict& verdict)
{
    auto tests = nlohmann::ordered_json::array();
    for (const JudgedPart& part : verdict.parts) {
        const bool isOptional = part.isExtraCredit && part.result == Result::NotAttempted;
        const bool needsPerson = part.result == Result::Review;
        auto& test = tests.emplace_back();
        test["name"] = part.name + (isOptional           ? " (extra credit, not attempted)"
                                    : part.isExtraCredit ? " (extra credit)"
                                                         : "");
        if (!verdict.needsReview()) {
            test["score"] = jsonOfPoints(part.points);
            test["max_score"] = jsonOfPoints(part.outOf);
        }
        if (!needsPerson) {
            test["status"] = part.result == Result::Passed || isOptional ? "passed" : "failed";
        }
        test["output"] = plainText(reportOf(part));
    }
    if (verdict.needsReview()) {
        return resultsWith(std::nullopt, verdict.review(), tests);
    }
    return resultsWith(verdict.points(),
                       fmt::format("{}: {} of {} points", verdict.file,
                                   pointsInWords(verdict.points()), pointsInWords(verdict.outOf())),
                       tests);
}

Verdict checkForGradescope(const std::string& lab, const std::string& results,
                           const std::function<Verdict()>& check)
{
    if (isFileOfLab(results, lab)) {
        throw Error(fmt::format("{}: this is one of the lab's own files; give --gradescope another "
                                "name, such as results.json",
                                shownName(results)));
    }
    const auto save = [&](const std::string& text) {
        saveFile(results, [&](Output& file) { file.write(text); });
    };
    Verdict verdict;
    try {
        verdict = check();
    } catch (const NoLab& missing) {
        save(resultsWith(0, missing.what()));
        throw;
    } catch (const std::exception& error) {
        save(resultsWith(std::nullopt, error.what()));
        throw;
    }
    save(gradescopeResults(verdict));
    return verdict;
}

} // namespace clew
