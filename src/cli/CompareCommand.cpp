#include "algorithms/Compare.h"
#include "cli/Commands.h"
#include "cli/arguments/MazeOptions.h"
#include "cli/output/Json.h"
#include "cli/output/Terminal.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

struct CompareRequest {
    MazeRequest maze;
    SearchRequest search;
    bool json = false;
};

template <typename Row>
void printComparisonRow(const Row& row)
{
    print(fmt::format("{:<14}{:>12}{:>12}{:>13}{:>15}  {}\n", row[0], row[1], row[2], row[3],
                      row[4], row[5]));
}

ExitStatus runCompare(const CompareRequest& request)
{
    const MazeFile file = loadMaze(request.maze, EndpointNeed::Required);
    const auto rows =
        compareSolvers(file.maze, request.search.orderOrDefault(), progressLine("Solving"));
    if (request.json) {
        for (const ComparedSolver& row : rows) {
            print(&row == &rows.front() ? "[" : ",\n ");
            printSolutionJson(file, *row.solver, row.solution,
                              {{"peak_frontier", row.solution.peakFrontier}, {"best", row.best}});
        }
        print("]\n");
    } else {
        printComparisonRow(comparisonHeadings);
        for (const ComparedSolver& row : rows) {
            printComparisonRow(comparisonRow(row));
        }
    }
    return std::ranges::any_of(rows, &ComparedSolver::best) ? ExitStatus::Done : ExitStatus::No;
}

} // namespace

Command compareCommand()
{
    const auto request = std::make_shared<CompareRequest>();
    Command command{.name = "compare",
                    .summary = "Run every solver on one maze",
                    .example = "clew compare --braid 0.5 --mud 0.2 --seed 7",
                    .options = mazeOptions(request->maze),
                    .run = [request](const ProgramWords&) { return runCompare(*request); }};
    command.add({orderOption(request->search),
                 {"--json", "", "Print an array of results, as 'solve --json' gives them",
                  [request](const std::string&) { request->json = true; }}});
    return command;
}

} // namespace clew::cli
