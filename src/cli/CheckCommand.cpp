#include "cli/CheckLabCommand.h"
#include "cli/Commands.h"
#include "cli/arguments/CheckRequest.h"
#include "cli/output/CheckReport.h"
#include "cli/output/Terminal.h"
#include "maze/Error.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

ExitStatus runCheck(const CheckRequest& request, const ProgramWords& words,
                    const std::optional<std::string>& gradescope)
{
    request.checkCombination(words, fmt::format("clew check {}", request.kindName()));
    if (request.lab) {
        return runLabCheck(request, gradescope);
    }
    if (gradescope) {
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
    const auto gradescope = std::make_shared<std::optional<std::string>>();
    Command command{
        .name = "check",
        .summary = "Run your own lab or program, and show its first mistake",
        .example = "clew check lab my-lab-folder\n"
                   "  clew check dfs -- python3 solver.py\n"
                   "  clew check bfs maze.txt -- java Solver.java\n"
                   "  clew check printout -- ./maze\n"
                   "  clew check printout output.txt",
        .options = {request->kindOption()},
        .run = [=](const ProgramWords& words) { return runCheck(*request, words, *gradescope); },
        .takes = Command::Takes::Program};
    command.add(request->options());
    command.add({{"--gradescope", "FILE", "Also write a lab's marks as Gradescope's results.json",
                  [gradescope](const std::string& text) { *gradescope = text; }}});
    return command;
}

} // namespace clew::cli
