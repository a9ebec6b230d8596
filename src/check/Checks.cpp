#include "check/Checks.h"

#include "check/Sketch.h"
#include "check/lab/CheckLab.h"
#include "check/process/Locate.h"
#include "check/solver/Sources.h"
#include "platform/FileNames.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace clew {
namespace {

std::string sketchOfRun(const Maze& maze, const StudentRun& run)
{
    const Task task(maze, run.kind);
    Ledger ledger(task);
    for (const SolverStep step :
         std::span(run.steps).first(run.steps.size() - (run.endsInWrongStep() ? 1 : 0))) {
        ledger.record(step);
    }
    CellMap<bool> waiting(maze);
    for (std::size_t place = 0; place < ledger.waiting().size(); ++place) {
        waiting[ledger.waiting()[place]] = true;
    }
    const auto symbolAt = [&](Cell cell) {
        if (cell == maze.start() || cell == run.goal) {
            return cell == maze.start() ? 'S' : 'G';
        }
        if (ledger.wasPushed(cell)) {
            return waiting[cell] ? 'o' : '.';
        }
        return cell == run.failure->cell ? 'X' : ' ';
    };
    return sketch(maze, *run.failure, symbolAt) +
           fmt::format("S start   G goal   o in your {}   . {}", ledger.terms().container,
                       ledger.terms().popped) +
           keyToMarks(*run.failure);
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

Report runTrials(std::size_t count, const Progress& progress, const Trial& trial)
{
    // A program that hangs every time would otherwise keep its author waiting for minutes.
    constexpr int mostTimeoutsInARow = 3;

    Report report{count};
    int timeouts = 0;
    for (std::size_t place = 0; place < count && timeouts < mostTimeoutsInARow; ++place) {
        const double share = 1.0 / static_cast<double>(count);
        const double done = static_cast<double>(place) * share;
        auto failed = trial(place, partOf(progress, done, done + share));
        const bool timedOut = failed && failed->findings.front().failure.fault == Fault::Timeout;
        timeouts = timedOut ? timeouts + 1 : 0;
        if (failed) {
            if (report.failed.emplace_back(std::move(*failed)).endsCheck) {
                break;
            }
        } else {
            ++report.passed;
        }
    }
    return report;
}

void pointToLab(FailedTrial& trial, const Program& program, std::optional<Lab> onlyThis)
{
    if (pathFor(program, program.words.front()).stem() != "java") {
        return;
    }
    const auto source = std::ranges::find_if(
        program.words, [](const std::string& word) { return word.ends_with(".java"); });
    const std::string folder =
        source == program.words.end()
            ? ""
            : platform::pathText(platform::nativePath(*source).parent_path());
    const auto lab = labIn(platform::pathText(pathFor(program, folder)));
    if (!lab || (onlyThis && lab != onlyThis)) {
        return;
    }
    Failure& failure = trial.findings.front().failure;
    failure.message = fmt::format(
        "{} Its folder holds the {} lab. "
        "Clew checks that as it stands, with no change to your code: run \"clew check lab {}\".",
        failure.fault == Fault::Compile ? failure.message
                                        : "Your program printed nothing that this check can judge.",
        lab == Lab::Swing ? "Swing" : "terminal",
        plainLine(joinCommand({folder.empty() ? "." : folder})));
    trial.endsCheck = true;
}

Report checkSolver(const Program& program, SearchKind kind, std::span<const TestMaze> mazes,
                   std::optional<double> seconds, const Progress& progress)
{
    return checkSolver(ReadyProgram(program, partOf(progress, 0, 0)), kind, mazes, seconds,
                       progress);
}

Report checkSolver(const ReadyProgram& program, SearchKind kind, std::span<const TestMaze> mazes,
                   std::optional<double> seconds, const Progress& progress)
{
    std::map<Note::Topic, Note> costliest;
    const auto trial = [&](std::size_t place, const Progress& part) -> std::optional<FailedTrial> {
        const TestMaze& test = mazes[place];
        const StudentRun run = runStudent(program, test.maze, kind, part, seconds);
        if (run.failure) {
            // With no step taken, the maze has nothing to show.
            const std::string drawing = run.steps.empty() ? "" : sketchOfRun(test.maze, run);
            FailedTrial failed{place,      test.name,        {{*run.failure, drawing}},
                               run.errors, lastLinesOf(run), quotedLine(run)};
            if (run.steps.empty()) {
                pointToLab(failed, program.given());
            }
            return failed;
        }
        for (const Note& note : run.notes) {
            if (Note& kept = costliest[note.topic]; note.spareSteps > kept.spareSteps) {
                kept = note;
                kept.text += fmt::format(" (The figures are for \"{}\".)", test.name);
            }
        }
        return std::nullopt;
    };
    Report report = runTrials(mazes.size(), progress, trial);
    for (const auto& [topic, note] : costliest) {
        report.notes.push_back(note.text);
    }
    return report;
}

} // namespace clew
