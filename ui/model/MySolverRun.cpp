#include "ui/model/MySolverRun.h"

#include "check/solver/StudentRun.h"
#include "text/PlainText.h"

namespace clew::ui {

StudentRun runMySolver(const MySolver& solver, const Maze& maze, const Progress& progress)
{
    if (const auto words = splitCommand(solver.build); !words.empty()) {
        constexpr RunLimits limits{.seconds = 120, .outputBytes = 1 << 20};
        std::string output;
        const Termination termination =
            runProgram({words, solver.folder}, {}, limits,
                       {.output = [&](std::string_view bytes) { output += bytes; },
                        .wantsMore =
                            [&] {
                                progress(0);
                                return true;
                            }});
        if (auto failure = failureOf(termination)) {
            StudentRun run;
            run.kind = solver.kind;
            run.goal = maze.goals().front();
            run.errors = plainText(output) + termination.errors;
            failure->message = "The build failed. " + errorHeadline(run.errors);
            run.failure = std::move(failure);
            return run;
        }
    }
    return runStudent({splitCommand(solver.command), solver.folder}, maze, solver.kind, progress);
}

} // namespace clew::ui
