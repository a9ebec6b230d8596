#include "ui/model/MySolverRun.h"

#include "check/protocol/CheckSolver.h"
#include "check/protocol/TestMazes.h"
#include "text/PlainText.h"

namespace clew::ui {
namespace {

std::optional<StudentRun> failedBuild(const MySolver& solver, const Progress& progress)
{
    const auto words = splitCommand(solver.build);
    if (words.empty()) {
        return std::nullopt;
    }
    constexpr RunLimits limits{.seconds = 120, .outputBytes = 1 << 20};
    std::string output;
    const auto goOn = [&] {
        progress(0);
        return true;
    };
    const Termination termination =
        runProgram({words, solver.folder}, {}, limits,
                   {[&](std::string_view bytes) { output += bytes; }, goOn});
    if (!failureOf(termination)) {
        return std::nullopt;
    }
    StudentRun run;
    run.kind = solver.kind;
    run.errors = plainText(output) + termination.errors;
    run.failure = {Fault::Compile, "The build failed. " + errorHeadline(run.errors)};
    return run;
}

} // namespace

RunPlan runMySolver(const MySolver& solver, const std::shared_ptr<const Maze>& maze,
                    const Progress& progress)
{
    if (auto failed = failedBuild(solver, progress)) {
        return studentPlan(maze, std::move(*failed));
    }
    const ReadyProgram program({splitCommand(solver.command), solver.folder},
                               partOf(progress, 0, 0));
    StudentRun run = runStudent(program, *maze, solver.kind, partOf(progress, 0, 0.3));
    if (run.failure) {
        pointToAssignment(run, program, partOf(progress, 0.3, 0.3));
        return studentPlan(maze, std::move(run));
    }
    const std::vector<TestMaze> tests = builtInMazes();
    double done = 0.3;
    for (const TestMaze& test : tests) {
        StudentRun other =
            runStudent(program, test.maze, solver.kind, partOf(progress, done, done));
        done += 0.7 / static_cast<double>(tests.size());
        if (other.failure) {
            run.others = {Others::Result::Wrong, test.name,
                          std::make_shared<const RunPlan>(studentPlan(
                              std::make_shared<const Maze>(test.maze), std::move(other)))};
            return studentPlan(maze, std::move(run));
        }
    }
    run.others.result = Others::Result::Right;
    return studentPlan(maze, std::move(run));
}

} // namespace clew::ui
