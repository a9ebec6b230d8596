#include "cli/CheckLabCommand.h"

#include "check/archive/Gather.h"
#include "check/lab/CheckLab.h"
#include "cli/output/CheckReport.h"
#include "cli/output/Terminal.h"
#include "text/Text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace clew::cli {
namespace {

LabVerdict verdictOn(const std::string& path, const LabOptions& options)
{
    const Progress progress = progressLine("Checking");
    // A .java file stays where it is, among the files that it needs.
    const Gathered gathered =
        lowered(path).ends_with(".java") ? Gathered{path} : gather(path, isLabSourceName, progress);
    try {
        return checkLab(gathered.folder, options, progress);
    } catch (const NoLab& lack) {
        throw Error(fmt::format("{}: {}", shownName(path), lack.what()));
    }
}

} // namespace

ExitStatus runLabCheck(const CheckRequest& request)
{
    if (request.files.size() != 1) {
        throw Error("give one lab, as a folder, a zip or a .java file: 'clew check lab .' takes "
                    "this folder");
    }
    const std::string& path = request.files.front();
    const LabVerdict verdict = verdictOn(path, {request.seconds});
    if (request.json) {
        print(jsonOf(verdict).dump() + '\n');
    } else {
        printLabReport(verdict, path);
    }
    return verdict.passed() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace clew::cli
