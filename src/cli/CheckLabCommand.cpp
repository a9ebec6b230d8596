#include "cli/CheckLabCommand.h"

#include "check/assignment/CheckAssignment.h"
#include "check/assignment/MazeFile.h"
#include "check/class/Gradescope.h"
#include "cli/output/CheckReport.h"
#include "cli/output/Interruption.h"
#include "cli/output/Terminal.h"
#include "text/Text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace clew::cli {
namespace {

Verdict verdictOn(const std::string& path, const std::optional<Assignment>& assignment,
                  const LabOptions& options)
{
    const Interruption interruption; // So that Ctrl+C still deletes the temporary folders.
    const Progress progress = interruptible(progressLine("Checking"));
    if (assignment && !assignment->lab) {
        return checkAssignment(gather(path, wantedFor(*assignment), progress).folder, *assignment,
                               options, progress);
    }
    // A .java file is checked in its own folder, because it may need the files there.
    const Gathered gathered =
        lowered(path).ends_with(".java") ? Gathered{path} : gather(path, isLabSourceName, progress);
    try {
        return assignment ? checkAssignment(gathered.folder, *assignment, options, progress)
                          : checkLab(gathered.folder, options, progress);
    } catch (const NoLab& lack) {
        throw NoLab(fmt::format("{}: {}{}", shownName(path), lack.what(),
                                assignment ? ""
                                           : ". For another course's lab, pass --assignment, or "
                                             "draft one with 'clew assignment'"));
    }
}

/// Saves the maze of the first failure if `path` is given. Returns the message for the user.
std::string saveFailedMaze(const Verdict& verdict, const Assignment& assignment,
                           const std::optional<std::string>& path)
{
    const Failure* failure = verdict.firstFailure();
    if (failure == nullptr || !failure->run) {
        return path ? "No maze failed, so none was saved.\n" : "";
    }
    if (!path) {
        return "To save that maze in your own format, add --save-maze FILE.\n";
    }
    const Maze& maze = *failure->run->maze;
    saveFile(*path, [&](Output& file) { file.write(mazeFileText(assignment.maze, maze)); });
    return fmt::format("That maze is saved in {}. {}", shownName(*path),
                       howToRun(assignment, maze, *path));
}

} // namespace

ExitStatus runLabCheck(const CheckRequest& request, const LabRequest& lab)
{
    if (request.files.size() != 1) {
        throw Error("give one lab, as a folder, a zip or a .java file: 'clew check lab .' takes "
                    "this folder");
    }
    if (lab.fix == Fix::Shown && !lab.findsCause) {
        throw Error("--show-fix needs the search that --no-cause skips; give only one of them");
    }
    const std::string& path = request.files.front();
    std::optional<Assignment> assignment = request.assignment;
    // --gradescope ignores the submission's clew.toml: students must not choose their marking.
    if (const auto own = assignmentFileIn(path); own && !assignment && !lab.gradescope) {
        assignment = loadAssignment(*own);
    }
    const bool isOtherCourse = assignment && !assignment->lab;
    if (lab.savedMaze && !isOtherCourse) {
        throw Error("--save-maze needs an assignment whose programs read a maze file");
    }
    const auto check = [&] {
        return verdictOn(path, assignment, {request.seconds, lab.findsCause});
    };
    const Verdict verdict =
        lab.gradescope ? checkForGradescope(path, *lab.gradescope, check) : check();
    if (request.json) {
        print(jsonOf(verdict, lab.fix).dump() + '\n');
    } else {
        std::vector<std::string> arguments = {"--lab", path};
        if (request.assignment) {
            arguments.insert(arguments.end(), {"--assignment", request.assignmentArgument});
        }
        printLabReport(verdict, arguments, lab.fix,
                       assignment ? assignment->byHand : std::vector<HandMark>());
    }
    const std::string saved =
        isOtherCourse ? saveFailedMaze(verdict, *assignment, lab.savedMaze) : "";
    if (!saved.empty() && !request.json) {
        print('\n' + saved);
    }
    return verdict.needsReview() ? ExitStatus::BadInput
           : verdict.passed()    ? ExitStatus::Done
                                 : ExitStatus::No;
}

} // namespace clew::cli
