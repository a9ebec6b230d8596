#include "cli/CheckLabCommand.h"
#include "cli/Commands.h"
#include "cli/arguments/CheckRequest.h"
#include "cli/output/CheckReport.h"
#include "cli/output/Terminal.h"
#include "maze/Error.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

ExitStatus runCheck(const CheckRequest& request, const ProgramWords& words, const LabRequest& lab)
{
    request.checkCombination(words, fmt::format("clew check {}", request.kindName()));
    if (request.lab) {
        return runLabCheck(request, lab);
    }
    if (lab.savedMaze || !lab.findsCause || lab.fix == Fix::Shown) {
        throw Error("--save-maze, --no-cause and --show-fix are for 'clew check lab'");
    }
    if (lab.gradescope) {
        throw Error("--gradescope is for 'clew check lab'; for other checks, use --json");
    }
    JudgedPart report;
    if (request.search) {
        const std::vector<TestMaze> mazes = request.loadMazes();
        report =
            checkSolver({words}, *request.search, mazes, request.seconds, progressLine("Checking"))
                .parts.front();
        request.json ? printSolverJson(report)
                     : printSolverReport(report, mazes, *request.search, {words});
    } else {
        const PrintoutOptions options = request.printoutOptions();
        report = (words.empty() ? checkPrintoutFile(request.files.front(), options.rules)
                                : checkPrintouts({words}, options, progressLine("Checking")))
                     .parts.front();
        request.json ? printPrintoutJson(report) : printPrintoutReport(report, options.rules);
    }
    return report.result == Result::Passed ? ExitStatus::Done : ExitStatus::No;
}

} // namespace

Command checkCommand()
{
    const auto request = std::make_shared<CheckRequest>();
    const auto lab = std::make_shared<LabRequest>();
    Command command{
        .name = "check",
        .summary = "Run your own lab or program, and show its first mistake",
        .example = "clew check lab my-lab-folder\n"
                   "  clew check lab . --assignment cs50\n"
                   "  clew check dfs -- python3 solver.py\n"
                   "  clew check bfs maze.txt -- java Solver.java\n"
                   "  clew check printout -- ./maze\n"
                   "  clew check printout output.txt",
        .options = {request->kindOption()},
        .run = [=](const ProgramWords& words) { return runCheck(*request, words, *lab); },
        .takes = Command::Takes::Program};
    command.add(request->options());
    command.add(
        {request->assignmentOption(),
         {"--no-cause", "", "Do not search for the line that caused a lab's fault",
          [lab](const std::string& /*text*/) { lab->findsCause = false; }},
         {"--show-fix", "", "Show the corrected line too",
          [lab](const std::string& /*text*/) { lab->fix = Fix::Shown; }},
         {"--save-maze", "FILE", "Save the maze on which it fails, in the assignment's format",
          [lab](const std::string& text) { lab->savedMaze = text; }},
         {"--gradescope", "FILE", "Also write a lab's marks as Gradescope's results.json",
          [lab](const std::string& text) { lab->gradescope = text; }}});
    return command;
}

} // namespace clew::cli
