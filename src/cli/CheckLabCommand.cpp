#include "cli/CheckLabCommand.h"

#include "check/assignment/CheckAssignment.h"
#include "check/assignment/CourseMazes.h"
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
    const Interruption interruption; // The temporary folders are then deleted, too.
    const Progress progress = interruptible(progressLine("Checking"));
    if (assignment && !assignment->lab) {
        return checkAssignment(gather(path, wantedFor(*assignment), progress).folder, *assignment,
                               options, progress);
    }
    // A .java file stays where it is, among the files that it needs.
    const Gathered gathered =
        lowered(path).ends_with(".java") ? Gathered{path} : gather(path, isLabSourceName, progress);
    try {
        return assignment ? checkAssignment(gathered.folder, *assignment, options, progress)
                          : checkLab(gathered.folder, options, progress);
    } catch (const NoLab& lack) {
        throw Error(fmt::format("{}: {}{}", shownName(path), lack.what(),
                                assignment ? ""
                                           : ". For another course's lab, pass --assignment, or "
                                             "draft one with 'clew assignment'"));
    }
}

/// An autograder needs its results whatever was handed in, so a refusal is written there too.
Verdict verdictForGradescope(const std::string& path, const std::optional<Assignment>& assignment,
                             const LabOptions& options, const std::string& results)
{
    const auto save = [&](const std::string& text) {
        saveFile(results, [&](Output& file) { file.write(text); });
    };
    Verdict verdict;
    try {
        verdict = verdictOn(path, assignment, options);
    } catch (const std::exception& error) {
        save(gradescopeRefusal(error.what()));
        throw;
    }
    save(gradescopeResults(verdict));
    return verdict;
}

/// Saves the maze of the first failure if that was asked for, and gives what to say about it.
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
    const std::string& path = request.files.front();
    std::optional<Assignment> assignment = request.assignment;
    // An autograder is given a submission, whose author must not choose how it is marked.
    if (const auto own = assignmentFileIn(path); own && !assignment && !lab.gradescope) {
        assignment = loadAssignment(*own);
    }
    const bool isOtherCourse = assignment && !assignment->lab;
    if (lab.savedMaze && !isOtherCourse) {
        throw Error("--save-maze needs an assignment whose programs read a maze file");
    }
    const LabOptions options{request.seconds};
    const Verdict verdict = lab.gradescope
                                ? verdictForGradescope(path, assignment, options, *lab.gradescope)
                                : verdictOn(path, assignment, options);
    if (request.json) {
        print(jsonOf(verdict).dump() + '\n');
    } else {
        std::vector<std::string> arguments = {"--lab", path};
        if (request.assignment) {
            arguments.insert(arguments.end(), {"--assignment", request.assignmentArgument});
        }
        printLabReport(verdict, arguments, Fix::Hidden,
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
