#include "cli/CheckLabCommand.h"
#include "cli/Commands.h"
#include "cli/arguments/CheckRequest.h"
#include "cli/output/CheckReport.h"
#include "cli/output/Terminal.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

ExitStatus runCheck(const CheckRequest& request, const ProgramWords& words)
{
    request.checkCombination(words, fmt::format("clew check {}", request.kindName()));
    if (request.lab) {
        return runLabCheck(request);
    }
    Report report;
    if (request.search) {
        const std::vector<TestMaze> mazes = request.loadMazes();
        report =
            checkSolver({words}, *request.search, mazes, request.seconds, progressLine("Checking"));
        request.json ? printSolverJson(report)
                     : printSolverReport(report, mazes, *request.search, {words});
    } else {
        const PrintoutOptions options = request.printoutOptions();
        report = words.empty() ? checkPrintoutFile(request.files.front(), options.rules)
                               : checkPrintouts({words}, options, progressLine("Checking"));
        request.json ? printPrintoutJson(report) : printPrintoutReport(report, options.rules);
    }
    return report.allPassed() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace

Command checkCommand()
{
    const auto request = std::make_shared<CheckRequest>();
    Command command{
        .name = "check",
        .summary = "Run your own lab or program, and show its first mistake",
        .example = "clew check lab my-lab-folder\n"
                   "  clew check dfs -- python3 solver.py\n"
                   "  clew check bfs maze.txt -- java Solver.java\n"
                   "  clew check printout -- ./maze\n"
                   "  clew check printout output.txt",
        .options = {request->kindOption()},
        .run = [request](const ProgramWords& words) { return runCheck(*request, words); },
        .takes = Command::Takes::Program};
    command.add(request->options());
    return command;
}

} // namespace clew::cli
