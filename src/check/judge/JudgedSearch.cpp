#include "check/judge/JudgedSearch.h"

#include "check/judge/Interpretation.h"
#include "check/watch/Tape.h"
#include "text/PlainText.h"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

void addNotesOnStopping(StudentRun& run)
{
    const auto arrival = std::ranges::find(run.steps, SolverStep{Action::Push, run.goal});
    if (!run.hasRoute || run.kind != SearchKind::DepthFirst) {
        return;
    }
    if (arrival == run.steps.end()) {
        run.notes.push_back({"Your search stops without putting the exit on its stack."});
    } else if (run.form == SearchForm::PeekAndPushOne && run.steps.end() - arrival == 2) {
        run.notes.push_back({"Your search takes one more step after it has reached the exit."});
    }
}

} // namespace

StudentRun judgeSearch(const Maze& maze, SearchKind kind, const Recording& seen)
{
    Task task(maze, kind);
    task.isWatched = true;
    const auto frontier = frontierOf(seen, maze);
    const auto [basis, steps] = interpret(seen, frontier, task);
    Examiner examiner(task);
    for (const PlacedStep& step : steps) {
        examiner.take(step);
    }
    StudentRun run = examiner.finishAfter(seen.runError(), seen.sources);
    run.notes.clear();
    run.idle = seen.end == Recording::End::Returned && steps.size() <= 1 && run.failure;
    if (run.failure && run.failure->line == 0) {
        run.failure = seen.blaming(seen.last, *run.failure);
    }
    // The order of painted cells cannot always tell a queue from a stack, so check the container.
    if (const auto wrong = frontier && basis == Interpretation::Basis::Trail
                               ? wrongEndOf(*frontier, seen, kind)
                               : std::nullopt) {
        run.failure = wrong;
        run.failure->step = 0;
        run.endAtFault();
    }
    if (run.endsInWrongStep() && !run.events.empty()) {
        // Add the next step's event, so that endAtFault() drops the output that follows it.
        const auto next = std::ranges::find_if(
            steps, [&](const PlacedStep& step) { return step.event > run.events.back(); });
        if (next != steps.end()) {
            run.events.push_back(next->event);
        }
    }
    addEvidence(run, maze, seen);
    if (run.failure) {
        run.endAtFault();
    } else if (basis == Interpretation::Basis::Container) {
        addNotesOnStopping(run);
    }
    return run;
}

void addEvidence(StudentRun& run, const Maze& maze, const Recording& seen)
{
    run.maze = std::make_shared<const Maze>(maze);
    run.sources = seen.sources;
    if (!seen.extra.empty()) {
        run.tape = std::make_shared<const Tape>(seen.extra, seen.inMaze);
    }
    run.goal = maze.goals().front();
    run.costly = seen.end == Recording::End::Exhausted || seen.end == Recording::End::Hung;
    std::string line;
    const auto print = [&](std::string_view text, Step step) {
        // As in an editor's console, so that a drawing keeps its shape.
        constexpr std::size_t tabStop = 4;
        for (const char letter : text) {
            if (letter == '\n') {
                run.log.push_back({step, plainLine(std::exchange(line, ""))});
            } else {
                line.append(letter == '\t' ? tabStop - line.size() % tabStop : 1,
                            letter == '\t' ? ' ' : letter);
            }
        }
    };
    for (const Recording::Event& event : seen.events) {
        if (event.kind == Recording::Event::Kind::Paint && maze.contains(event.cell)) {
            run.paints.push_back(
                {run.stepsUpTo(event.number), event.cell, event.rgb, event.statement});
        } else if (event.kind == Recording::Event::Kind::Print) {
            print(event.text, run.stepsUpTo(event.number));
        }
    }
    for (const Recording::Event& event : seen.output) {
        print(event.text, std::ssize(run.steps));
    }
    print(line.empty() ? "" : "\n", std::ssize(run.steps));
}

std::vector<Cell> cellsVisitedIn(const StudentRun& run)
{
    const Action visit = run.followsOnePath() ? Action::Push : Action::Pop;
    const SolverStep arrival{run.kind == SearchKind::DepthFirst ? visit : Action::Push, run.goal};
    std::vector<Cell> cells;
    for (const SolverStep step : run.steps) {
        if (step == arrival) {
            break;
        }
        if (step.action == visit) {
            cells.push_back(step.cell);
        }
    }
    for (const auto& [step, cell] : run.detours) {
        cells.push_back(cell);
    }
    return cells;
}

} // namespace clew
