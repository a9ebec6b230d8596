#include "cli/Commands.h"
#include "cli/arguments/CheckRequest.h"
#include "cli/output/CheckReport.h"
#include "cli/output/Terminal.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

Report runSolverCheck(const CheckRequest& request, const Program& program)
{
    const std::vector<TestMaze> mazes = request.loadMazes();
    Report report =
        checkSolver(program, *request.search, mazes, request.seconds, progressLine("Checking"));
    if (request.json) {
        printSolverJson(report);
    } else {
        printSolverReport(report, mazes, *request.search, program);
    }
    return report;
}

Report runPrintoutCheck(const CheckRequest& request, const Program& program)
{
    const PrintoutOptions options = request.printoutOptions();
    Report report = program.words.empty()
                        ? checkPrintoutFile(request.files.front(), options.endpoints)
                        : checkPrintouts(program, options, progressLine("Checking"));
    if (request.json) {
        printPrintoutJson(report);
    } else {
        printPrintoutReport(report);
    }
    return report;
}

ExitStatus runCheck(const CheckRequest& request, const ProgramWords& words)
{
    request.checkCombination(words, fmt::format("clew check {}", request.kindName()));
    const Report report =
        request.search ? runSolverCheck(request, {words}) : runPrintoutCheck(request, {words});
    return report.allPassed() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace

Command checkCommand()
{
    const auto request = std::make_shared<CheckRequest>();
    Command command{
        .name = "check",
        .summary = "Run your own program, given after --, and show its first mistake",
        .example = "clew check dfs -- python3 solver.py\n"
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
