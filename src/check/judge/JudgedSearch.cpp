#include "check/judge/JudgedSearch.h"

#include "check/judge/Retelling.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// What the judge made of one retelling.
struct Hearing {
    const Retelling* told = nullptr;
    std::optional<Failure> wrongStep;
    std::optional<Failure> verdict;
    std::int64_t cells = 0; ///< That it rightly reached.
    SearchForm form = SearchForm::PeekAndPushOne;
    std::vector<Detour> detours;
};

Hearing hear(const Retelling& told, const Task& task)
{
    Judge judge(task);
    for (std::size_t at = 0; at < told.steps.size() && !judge.hasFailed(); ++at) {
        judge.take(told.steps[at]);
    }
    return {&told,        judge.wrongStep(), judge.verdict(), judge.ledger().cellsPushed(),
            judge.form(), judge.detours()};
}

/// Any retelling that passes, or else the one that explains the most. A trail sees a wrong step
/// only after the container has, so it must do clearly better, and it cannot see a second
/// visit at all.
Hearing bestHearing(const std::vector<Retelling>& retellings, const Task& task)
{
    constexpr std::int64_t trailsHandicap = 3;
    std::optional<Hearing> best;
    for (const Retelling& told : retellings) {
        Hearing hearing = hear(told, task);
        const bool isLiteral = told.source != Retelling::Source::Trail;
        if (!hearing.verdict || (isLiteral && hearing.verdict->fault == Fault::MissedGoal)) {
            return hearing;
        }
        const bool rivalsContainer =
            !isLiteral && best && best->told->source != Retelling::Source::Trail && best->cells > 0;
        const bool hidesRevisit =
            rivalsContainer && best->verdict->fault == Fault::Revisit && best->cells > 2;
        if (!best || (!hidesRevisit &&
                      hearing.cells > best->cells + (rivalsContainer ? trailsHandicap : 0))) {
            best = std::move(hearing);
        }
    }
    return *best;
}

/// The judge's objection, in the words of the lab and not of the protocol.
std::string wrongStepInWords(const Failure& failure, const Retelling& told, const Task& task)
{
    const auto [action, stepCell] = told.steps[static_cast<std::size_t>(failure.step - 1)];
    const Terms& terms = termsOf(task.kind);
    const bool isStack = task.kind == SearchKind::DepthFirst;
    const bool literal = told.source == Retelling::Source::Container;
    const char* const verb = action == Action::Push ? (!literal  ? "goes to"
                                                       : isStack ? "pushes"
                                                                 : "enqueues")
                             : !isStack             ? (literal ? "dequeues" : "explores")
                             : literal              ? "pops"
                                                    : "backs out of";
    const std::string did = fmt::format("Step {} {} {}", failure.step, verb, toString(stepCell));
    const Cell cell = failure.cell.value_or(stepCell);
    const Cell other = failure.other.value_or(cell);
    const auto side = sideBetween(other, cell);

    if (failure.fault == Fault::Outside) {
        return fmt::format("{}, which is outside the maze.", did);
    }
    if (failure.step == 1) {
        return fmt::format("{}, but the search must begin at {}.", did,
                           toString(task.maze.start()));
    }
    switch (failure.fault) {
    case Fault::Wall:
        if (side && !areJoined(task.maze, other, cell)) {
            return fmt::format("{}, but {} has a wall to the {}.", did, toString(other),
                               nameOf(*side));
        }
        if (failure.other == cell) {
            return fmt::format("{}, which is the cell that the search is already at.", did);
        }
        if (failure.other && !side) {
            return fmt::format(
                "{}, which is not a neighbour of {}, the cell that the search is at.", did,
                toString(other));
        }
        return fmt::format("{} out of turn: a {}-first search goes on from the cell {}.", did,
                           isStack ? "depth" : "breadth",
                           isStack ? "on top of its stack" : "that it has just dequeued");
    case Fault::Revisit:
        return fmt::format("{}, and so explores {} again. Mark each cell as visited, leave it "
                           "marked, and test the mark of the cell that you go to.",
                           did, toString(cell));
    case Fault::WrongOrder:
        return failure.other
                   ? fmt::format("{}, but {} {}. A {} gives back its {} cell first.", did,
                                 toString(other), isStack ? "is on top" : "has waited longer",
                                 terms.container, isStack ? "newest" : "oldest")
                   : fmt::format("{}, but the {} is empty.", did, terms.container);
    case Fault::MissedGoal:
        return fmt::format("{}, but the search had reached the exit, {}. It must stop there.", did,
                           toString(task.goal));
    default:
        return fmt::format(
            "{}, but {} still has an open, unvisited neighbour{}: {}.", did, toString(cell),
            side ? fmt::format(" to the {}", nameOf(opposite(*side))) : "", toString(other));
    }
}

std::string earlyStopInWords(const Failure& failure, const Task& task)
{
    if (failure.step <= 1) {
        return "The search ends here before it has made a move.";
    }
    return fmt::format("The search ends here after step {}, without reaching the exit, {}.{}",
                       failure.step, toString(task.goal),
                       failure.other
                           ? fmt::format(" It never tried {}, an open neighbour of {}.",
                                         toString(*failure.other), toString(*failure.cell))
                           : "");
}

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

StudentRun judgeSearch(const Maze& maze, SearchKind kind, const Observation& seen,
                       const Observer& observer)
{
    Task task(maze, kind);
    task.mustStopAtGoal = true;
    const std::vector<Retelling> retellings = retellingsOf(seen, task);
    Hearing hearing = bestHearing(retellings, task);
    const Retelling& told = *hearing.told;

    std::optional<Failure> failure = mishapIn(seen, observer);
    if (auto& wrong = failure ? hearing.wrongStep : hearing.verdict;
        wrong && isWrongStep(wrong->fault)) {
        wrong->message = wrongStepInWords(*wrong, told, task);
        failure =
            observer.blaming(told.statements[static_cast<std::size_t>(wrong->step - 1)], *wrong);
    } else if (failure) {
        failure->step = std::ssize(told.steps);
        if (told.steps.size() > 1 && maze.contains(told.steps.back().cell)) {
            failure->cell = told.steps.back().cell;
            failure->message +=
                fmt::format(" The search was right for {}, the last at {}.",
                            counted(failure->step, "step"), toString(*failure->cell));
        }
    } else if (wrong) {
        wrong->message = earlyStopInWords(*wrong, task);
        failure = observer.blaming(seen.last, *wrong);
    }

    StudentRun attempt = attemptWith(maze, seen, observer, told.deeds);
    StudentRun& run = attempt;
    run.kind = kind;
    run.hasRoute = task.hasRoute;
    run.form = hearing.form;
    run.detours = std::move(hearing.detours);
    run.steps = told.steps;
    run.statements = told.statements;
    run.failure = failure;
    if (failure) {
        run.endAtFault();
    } else if (told.source == Retelling::Source::Container) {
        addNotesOnStopping(run);
    }
    attempt.moved = hearing.cells > 1;
    attempt.idle = seen.end == Observation::End::Returned && told.steps.size() <= 1 && failure;
    return attempt;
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
