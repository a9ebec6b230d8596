#include "check/Checks.h"

#include "check/PlainText.h"
#include "check/Sketch.h"
#include "check/StudentRun.h"
#include "formats/Drawings.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <set>

namespace clew {
namespace {

/// Runs `trial` for each place. It gives what went wrong, if anything did.
Report
runTrials(std::size_t count, const Progress& progress,
          const std::function<std::optional<FailedTrial>(std::size_t, const Progress&)>& trial)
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
            failed->place = place;
            report.failed.push_back(std::move(*failed));
        } else {
            ++report.passed;
        }
    }
    return report;
}

std::string keyToMarks(const Failure& failure)
{
    std::string key;
    if (failure.cell) {
        key += "   [ ] " + toString(*failure.cell);
    }
    if (failure.other && failure.other != failure.cell) {
        key += "   ( ) " + toString(*failure.other);
    }
    return key + '\n';
}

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

Finding noMaze(const FoundDrawings& found, std::string_view text)
{
    std::string message = "There is no drawing of a maze in what your program printed.";
    if (const auto& problem = found.lastProblem) {
        message = fmt::format("The last drawing cannot be read: {}{}.",
                              problem->line > 0 ? fmt::format("at line {}, ", problem->line) : "",
                              plainLine(problem->cause));
    } else if (text.empty()) {
        message = "Your program printed nothing on standard output.";
    }
    return {{Fault::NoMaze, message}, ""};
}

std::vector<Finding> findingsIn(std::string_view text, const LabEndpoints& endpoints)
{
    FoundDrawings found = findDrawings(text);
    if (found.lastProblem || found.drawings.empty()) {
        return {noMaze(found, text)};
    }
    Drawing& last = found.drawings.back();
    const Printout printout(std::move(last.maze), last.stars, endpoints);
    std::vector<Finding> findings;
    for (const Failure& failure : faultsOf(printout)) {
        const auto symbolAt = [&](Cell cell) {
            return failure.fault == Fault::Stars && printout.starred[cell] ? '*' : ' ';
        };
        findings.push_back({failure, sketch(printout.maze, failure, symbolAt) +
                                         fmt::format("the drawing at line {}", last.line) +
                                         keyToMarks(failure)});
    }
    return findings;
}

/// Most programs for the lab ask for the size, so a hang or a crash may be about the input.
Finding mishapOfLabProgram(Failure failure, const PrintoutOptions& options)
{
    if (failure.fault != Fault::Crash) {
        failure.message += fmt::format(" Its whole input was \"{}\"; if it asks for more, pass "
                                       "--input.",
                                       plainLine(options.input, 40));
    }
    return {std::move(failure), ""};
}

} // namespace

Report checkSolver(const Program& program, SearchKind kind, std::span<const TestMaze> mazes,
                   std::optional<double> seconds, const Progress& progress)
{
    Note costliest;
    const auto trial = [&](std::size_t place, const Progress& part) -> std::optional<FailedTrial> {
        const TestMaze& test = mazes[place];
        const StudentRun run = runStudent(program, test.maze, kind, part, seconds);
        if (run.failure) {
            // With no step taken, the maze has nothing to show.
            const std::string drawing = run.steps.empty() ? "" : sketchOfRun(test.maze, run);
            return FailedTrial{place, test.name, {{*run.failure, drawing}}, run.errors};
        }
        if (run.note && run.note->sparePushes > costliest.sparePushes) {
            costliest = {fmt::format("{} (The figures are for {}.)", run.note->text, test.name),
                         run.note->sparePushes};
        }
        return std::nullopt;
    };
    Report report = runTrials(mazes.size(), progress, trial);
    if (costliest.sparePushes > 0) {
        report.notes.push_back(costliest.text);
    }
    return report;
}

Report checkPrintouts(const Program& program, const PrintoutOptions& options,
                      const Progress& progress)
{
    RunLimits limits;
    limits.seconds = options.seconds.value_or(limits.seconds);
    std::set<std::size_t> outputsSeen;
    const auto trial = [&](std::size_t place, const Progress& part) -> std::optional<FailedTrial> {
        std::string output;
        const Ending ending =
            runProgram(program, options.input, limits,
                       {.output = [&](std::string_view bytes) { output += bytes; },
                        .wantsMore =
                            [&] {
                                part(0);
                                return true;
                            }});
        outputsSeen.insert(std::hash<std::string>()(output));
        FailedTrial failed{place, fmt::format("run {}", place + 1), {}, ending.errors};
        if (const auto mishap = failureOf(ending)) {
            failed.findings = {mishapOfLabProgram(*mishap, options)};
            return failed;
        }
        try {
            failed.findings = findingsIn(output, options.endpoints);
        } catch (const Error& misplaced) { // Here it is the program's maze that is too small.
            failed.findings = {{{Fault::Opening, capitalised(misplaced.what()) + '.'}, ""}};
        }
        return failed.findings.empty() ? std::nullopt : std::optional(failed);
    };
    Report report = runTrials(static_cast<std::size_t>(options.runs), progress, trial);
    if (report.allPassed() && 2 * outputsSeen.size() <= report.trials) {
        report.notes.push_back(
            fmt::format("The {} runs printed only {}, so a rare fault could be hiding. A seed that "
                        "is fixed, or taken from the clock in seconds, does this.",
                        report.trials, counted(std::ssize(outputsSeen), "different maze")));
    }
    return report;
}

Report checkPrintout(std::string_view text, const LabEndpoints& endpoints)
{
    return runTrials(1, ignoreProgress, [&](std::size_t place, const Progress& /*part*/) {
        const FailedTrial failed{place, "the printout", findingsIn(text, endpoints)};
        return failed.findings.empty() ? std::nullopt : std::optional(failed);
    });
}

} // namespace clew
