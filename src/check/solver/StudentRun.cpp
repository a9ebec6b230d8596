#include "check/solver/StudentRun.h"

#include "check/solver/Sources.h"
#include "check/solver/Transcript.h"

namespace clew {
namespace {

/// Limits that a correct solver in a slow language stays within on this maze.
RunLimits limitsFor(const Maze& maze, std::optional<double> seconds)
{
    constexpr std::int64_t cellsPerSecond = 20'000;
    constexpr std::int64_t bytesPerCell = 200; // A solver that tests nothing prints eight steps.

    RunLimits limits;
    const std::int64_t extraSeconds = maze.floorCells() / cellsPerSecond;
    limits.seconds = seconds.value_or(limits.seconds + static_cast<double>(extraSeconds));
    limits.outputBytes += bytesPerCell * maze.floorCells();
    return limits;
}

} // namespace

bool StudentRun::endsInWrongStep() const
{
    return failure && !steps.empty() && isWrongStep(failure->fault);
}

bool StudentRun::peeks() const
{
    return form == SearchForm::PeekAndPushOne || form == SearchForm::PeekAndPushAll;
}

bool StudentRun::followsOnePath() const
{
    return form != SearchForm::PopAndPushAll && form != SearchForm::PeekAndPushAll;
}

StudentRun runStudent(const ReadyProgram& program, const Maze& maze, SearchKind kind,
                      const Progress& progress, std::optional<double> seconds)
{
    const Task task(maze, kind);
    if (const auto& fault = program.compileFault()) {
        StudentRun run = Examiner(task).finish({.errors = program.compilerOutput()});
        run.failure = fault;
        run.sources = std::make_shared<const std::vector<SourceFile>>(1, SourceFile{fault->file});
        readSources(run, program.given());
        return run;
    }
    Transcript transcript(task);
    const ProgramListener listener = {
        .output = [&](std::string_view bytes) { transcript.add(bytes); },
        .wantsMore =
            [&] {
                progress(transcript.shareExplored());
                return !transcript.isSettled();
            }};
    StudentRun run = transcript.finish(
        runProgram(program.program(), solverInput(task), limitsFor(maze, seconds), listener));
    readSources(run, program.given());
    return run;
}

} // namespace clew
