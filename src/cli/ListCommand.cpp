#include "algorithms/Catalogue.h"
#include "check/assignment/Assignment.h"
#include "cli/Commands.h"
#include "cli/output/Terminal.h"
#include "formats/Formats.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

void printListed(std::string_view kind, std::string_view name, std::string_view description)
{
    print(fmt::format("{:<11}{:<15}{}\n", kind, name, description));
}

ExitStatus runList(const ProgramWords& /*program*/)
{
    for (const Generator& generator : generators()) {
        printListed("generator", generator.name,
                    generator.narration.description +
                        (generator.carvesAnyGraph() ? "" : " Only for a rectangle of squares."));
    }
    for (const Solver& solver : solvers()) {
        printListed("solver", solver.name, solver.narration.description);
    }
    for (const Format& format : formats()) {
        printListed("format", format.name,
                    fmt::format("{} ({})", format.description,
                                format.canWrite() ? "read and written" : "read only"));
    }
    for (const BuiltInAssignment& assignment : builtInAssignments()) {
        printListed("assignment", assignment.name, assignment.description);
    }
    return ExitStatus::Done;
}

} // namespace

Command listCommand()
{
    return {.name = "list",
            .summary = "List the generators, solvers, formats and assignments",
            .example = "clew list",
            .run = runList};
}

} // namespace clew::cli
