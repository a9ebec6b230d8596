#include "cli/CheckLabCommand.h"

#include "check/archive/Gather.h"
#include "check/class/Gradescope.h"
#include "check/labs/CheckLab.h"
#include "cli/output/CheckReport.h"
#include "cli/output/Interruption.h"
#include "cli/output/Terminal.h"
#include "text/Text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace clew::cli {
namespace {

Verdict verdictOn(const std::string& path, const LabOptions& options)
{
    const Interruption interruption; // The temporary folders are then deleted, too.
    const Progress progress = interruptible(progressLine("Checking"));
    // A .java file stays where it is, among the files that it needs.
    const Gathered gathered =
        lowered(path).ends_with(".java") ? Gathered{path} : gather(path, isLabSourceName, progress);
    try {
        return checkLab(gathered.folder, options, progress);
    } catch (const NoLab& lack) {
        throw Error(fmt::format("{}: {}", shownName(path), lack.what()));
    }
}

/// An autograder needs its results whatever was handed in, so a refusal is written there too.
Verdict verdictForGradescope(const std::string& path, const LabOptions& options,
                             const std::string& results)
{
    const auto save = [&](const std::string& text) {
        saveFile(results, [&](Output& file) { file.write(text); });
    };
    Verdict verdict;
    try {
        verdict = verdictOn(path, options);
    } catch (const std::exception& error) {
        save(gradescopeRefusal(error.what()));
        throw;
    }
    save(gradescopeResults(verdict));
    return verdict;
}

} // namespace

ExitStatus runLabCheck(const CheckRequest& request, const std::optional<std::string>& gradescope)
{
    if (request.files.size() != 1) {
        throw Error("give one lab, as a folder, a zip or a .java file: 'clew check lab .' takes "
                    "this folder");
    }
    const std::string& path = request.files.front();
    const Verdict verdict = gradescope ? verdictForGradescope(path, {request.seconds}, *gradescope)
                                       : verdictOn(path, {request.seconds});
    if (request.json) {
        print(jsonOf(verdict).dump() + '\n');
    } else {
        printLabReport(verdict, path, Fix::Hidden);
    }
    return verdict.passed() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace clew::cli
