#include "check/solver/StudentRun.h"

#include "check/solver/Transcript.h"

#include <algorithm>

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
    return failure && isWrongStep(failure->fault);
}

std::span<const LogLine> StudentRun::logAfter(std::int64_t step) const
{
    const auto lines = std::ranges::equal_range(log, step, {}, &LogLine::afterStep);
    return {lines.begin(), lines.end()};
}

StudentRun runStudent(const Program& program, const Maze& maze, SearchKind kind,
                      const Progress& progress, std::optional<double> seconds)
{
    const Task task(maze, kind);
    Transcript transcript(task);
    const ProgramListener listener = {
        .output = [&](std::string_view bytes) { transcript.add(bytes); },
        .wantsMore =
            [&] {
                progress(transcript.shareExplored());
                return !transcript.isSettled();
            }};
    return transcript.finish(
        runProgram(program, solverInput(task), limitsFor(maze, seconds), listener));
}

} // namespace clew
