#include "check/protocol/CheckSolver.h"

#include "check/assignment/Draft.h"
#include "check/judge/Sketch.h"
#include "check/labs/CheckLab.h"
#include "check/protocol/Sources.h"
#include "check/protocol/Transcript.h"
#include "check/verdict/Trials.h"
#include "text/PlainText.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace clew {
namespace {

/// Limits that a correct solver in a slow language stays within on this maze.
RunLimits limitsFor(const Maze& maze, std::optional<double> seconds)
{
    constexpr std::int64_t cellsPerSecond = 20'000;
    constexpr std::int64_t bytesPerCell = 200; // A solver may print eight steps for each cell.

    RunLimits limits;
    const std::int64_t extraSeconds = maze.floorCells() / cellsPerSecond;
    limits.seconds = seconds.value_or(limits.seconds + static_cast<double>(extraSeconds));
    limits.outputBytes += bytesPerCell * maze.floorCells();
    return limits;
}

/// The last steps, numbered, with the end of the log that follows each.
std::string lastLinesOf(const StudentRun& run)
{
    constexpr std::int64_t mostSteps = 6;
    constexpr std::size_t mostLogLines = 3;
    const std::int64_t last = std::ssize(run.steps);
    const std::size_t width = std::to_string(last).size();
    const Terms& terms = termsOf(run.kind);
    std::string text;
    for (std::int64_t number = std::max<std::int64_t>(last - mostSteps + 1, 0); number <= last;
         ++number) {
        if (number > 0) {
            const auto [action, cell] = run.steps[static_cast<std::size_t>(number - 1)];
            text += fmt::format("step {:>{}}  {} {} {}{}\n", number, width,
                                action == Action::Push ? terms.push : terms.pop, cell.row, cell.col,
                                number == last && run.endsInWrongStep() ? "   <-- here" : "");
        }
        const auto log = run.logAfter(number);
        for (const LogLine& line : log.last(std::min(log.size(), mostLogLines))) {
            text += fmt::format("log  {:>{}}  {}\n", "", width, plainLine(line.text, 100));
        }
    }
    return text;
}

} // namespace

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
            },
        .hasAnswered = [&] { return transcript.isComplete(); }};
    StudentRun run = transcript.finish(
        runProgram(program.program(), solverInput(task), limitsFor(maze, seconds), listener));
    readSources(run, program.given());
    return run;
}

void pointToAssignment(StudentRun& run, const ReadyProgram& program, const Progress& progress)
{
    const auto printedFor = [&](Size size, Cell start) {
        static const QRegularExpression time(R"(\d+\.\d+(e-\d+)?)");
        Maze maze = trialMaze(size, 0);
        maze.moveStart(start);
        std::string output;
        runProgram(program.program(), solverInput(Task(maze, run.kind)), {.outputBytes = 1 << 20},
                   collectInto(output, progress));
        return QString::fromStdString(output).remove(time);
    };
    const std::string& folder = program.given().folder;
    if (!run.failure || isRunError(run.failure->fault) || (run.steps.empty() && run.log.empty())) {
        return;
    }
    const std::string own = mazeFileNamedIn(folder.empty() ? "." : folder, program.given().words);
    if (own.empty() || printedFor({3, 4}, {0, 0}) != printedFor({6, 5}, {2, 3})) {
        return;
    }
    run.ignoresMaze = true;
    run.failure->message = fmt::format(
        "Your program ignored the maze that Clew sent: it prints the same for any maze, and seems "
        "to read {0}. Clew can check it as it is, with an assignment. To draft one, run \"clew "
        "assignment {0} -o clew.toml -- {1}\".",
        plainLine(joinCommand({own})), plainLine(joinCommand(program.given().words)));
}

Verdict checkSolver(const Program& program, SearchKind kind, std::span<const TestMaze> mazes,
                    std::optional<double> seconds, const Progress& progress)
{
    const ReadyProgram ready(program, partOf(progress, 0, 0));
    std::map<Note::Topic, Note> costliest;
    bool hasFailed = false;
    JudgedPart solver =
        tryEach("solver", mazes.size(), progress,
                [&](std::size_t place, const Progress& share) -> TrialResult {
                    const TestMaze& test = mazes[place];
                    StudentRun run = runStudent(ready, test.maze, kind, share, seconds);
                    if (run.failure) {
                        if (!std::exchange(hasFailed, true)) {
                            pointToAssignment(run, ready, partOf(share, 1, 1));
                        }
                        Failure failure = *run.failure;
                        failure.maze = test.name;
                        failure.source = run.quote(failure.file, failure.line);
                        failure.drawing = run.steps.empty() ? "" : sketchOf(test.maze, run);
                        failure.output = lastLinesOf(run);
                        failure.errors = run.errors;
                        const bool isLab = run.steps.empty() && pointToLab(failure, program);
                        return {{failure}, isLab || run.ignoresMaze};
                    }
                    for (const Note& note : run.notes) {
                        if (Note& kept = costliest[note.topic]; note.spareSteps > kept.spareSteps) {
                            kept = note;
                            kept.text += fmt::format(" (The figures are for \"{}\".)", test.name);
                        }
                    }
                    return {};
                });
    for (const auto& [topic, note] : costliest) {
        solver.notes.push_back(note.text);
    }
    return {.parts = {solver}};
}

} // namespace clew
