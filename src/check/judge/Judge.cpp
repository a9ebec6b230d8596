#include "check/judge/Judge.h"

#include "check/judge/Reasons.h"
#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {

Judge::Judge(const Task& task) : m_state(task)
{
    using enum SearchForm;
    if (m_state.isStack()) {
        m_candidates.push_back({PeekAndPushOne, peekAndPushOne(m_state)});
    }
    m_candidates.push_back({PopAndPushAll, popAndPushAll(m_state)});
    if (m_state.isStack()) {
        m_candidates.push_back({PopAndPushBack, popAndPushBack(m_state)});
    }
    m_candidates.push_back({PeekAndPushAll, peekAndPushAll(m_state), /*isPlausible=*/false});
    if (m_state.isStack()) {
        m_candidates.push_back({PushOnLeaving, pushOnLeaving(m_state), /*isPlausible=*/false});
    }
    if (task.isWatched) {
        m_candidates.push_back({PopAndPushAll, pushAllAndPop(m_state), /*isPlausible=*/false});
    }
}

bool Judge::mayBe(SearchForm wanted) const
{
    return std::ranges::any_of(
        m_candidates, [&](const Candidate& one) { return one.form == wanted && !one.failure; });
}

bool Judge::hasFailed() const
{
    return std::ranges::all_of(m_candidates,
                               [](const Candidate& one) { return one.failure.has_value(); });
}

void Judge::take(SolverStep step)
{
    if (hasFailed()) {
        return;
    }
    const bool onlyRareLeft = std::ranges::none_of(
        m_candidates, [](const Candidate& one) { return one.isPlausible && !one.failure; });
    const std::optional<Failure> shared = failureInEveryStyle(step);
    // A lab's skeleton pushes the start, and its student may push it again.
    const bool repeatsStart = m_steps == 1 && m_state.task().isWatched &&
                              step == SolverStep{Action::Push, m_state.task().maze.start()};
    ++m_steps;
    for (auto& [form, style, isPlausible, failure] : m_candidates) {
        if (failure) {
            continue;
        }
        const bool isTypicalStep = onlyRareLeft && style->isTypical(step);
        if (shared || m_steps == 1 || repeatsStart) {
            failure = shared;
        } else {
            failure = step.action == Action::Push ? style->push(step.cell) : style->pop(step.cell);
        }
        if (failure) {
            failure->step = m_steps;
            failure->message.insert(0, fmt::format("Step {}: ", m_steps));
        } else if (isTypicalStep) {
            isPlausible = true;
        }
    }
    if (!hasFailed()) {
        m_goalWatch.see(step, m_state);
        m_state.record(step);
        m_lastCell = step.cell;
    }
}

std::optional<Failure> Judge::failureInEveryStyle(SolverStep step) const
{
    const Maze& maze = m_state.task().maze;
    const Terms& terms = m_state.terms();
    const bool pushes = step.action == Action::Push;
    const auto did = [&] {
        return fmt::format("you {} {}", pushes ? terms.pushed : terms.popped, toString(step.cell));
    };
    if (!maze.contains(step.cell)) {
        return Failure{
            Fault::Outside,
            fmt::format("{}, which is outside the maze. Its cells run from (0, 0) to {}, "
                        "row first.",
                        did(), toString(maze.size().lastCell())),
            m_lastCell};
    }
    if (m_steps == 0 && step != SolverStep{Action::Push, maze.start()}) {
        const Task& task = m_state.task();
        // The protocol's name for a wrong first push is "wall".
        return Failure{
            !pushes          ? Fault::WrongOrder
            : task.isWatched ? Fault::WrongStart
                             : Fault::Wall,
            fmt::format("{}, but a search begins by putting the start, {}, in its empty {}.", did(),
                        toString(maze.start()), terms.container) +
                task.ifPrinted(fmt::format(" The first step to print is \"{} {} {}\".", terms.push,
                                           maze.start().row, maze.start().col)),
            step.cell};
    }
    if (!pushes && (m_state.waiting().empty() || step.cell != m_state.next())) {
        return wrongPop(step.cell);
    }
    return std::nullopt;
}

Failure Judge::wrongPop(Cell cell) const
{
    const Ring<Cell>& waiting = m_state.waiting();
    const Terms& terms = m_state.terms();
    const Task& task = m_state.task();
    const std::string took = youTookBut(terms, cell);
    if (waiting.empty()) {
        return {Fault::WrongOrder,
                took + "it was empty." +
                    task.ifPrinted(" Print a line for every cell that you put in."),
                cell};
    }
    const std::string next = toString(m_state.next());
    std::string why;
    if (!m_state.isWaiting(cell)) {
        why = fmt::format("it is not in there: the next cell is {}.", next) +
              task.ifPrinted(
                  fmt::format(" Print every {} and every {}, once each.", terms.push, terms.pop));
    } else {
        const Cell last = m_state.isStack() ? waiting.front() : waiting.back();
        why = notItsTurn(m_state.task().kind, m_state.next(),
                         cell == last ? PlaceInLine::LastToLeave : PlaceInLine::Between);
    }
    if (!task.isWatched && m_state.isWaiting(cell) && m_state.pushes() > m_state.cellsPushed()) {
        why += fmt::format(" If you skipped {0} as visited, still print its {1}.", next, terms.pop);
    }
    return {Fault::WrongOrder, took + why, cell, m_state.next()};
}

/// The style that lasted longest. A rare style counts only if it is plausible, or the run passes.
const Judge::Candidate& Judge::bestCandidate() const
{
    const bool passes = mayEnd();
    return *std::ranges::max_element(m_candidates, {}, [&](const Candidate& one) {
        return !one.isPlausible && !passes ? 0 : one.failure ? one.failure->step : m_steps + 1;
    });
}

std::optional<Failure> Judge::wrongStep() const
{
    const std::optional<Failure>& failure = bestCandidate().failure;
    const auto missed = missedGoal();
    return missed && (!failure || missed->step < failure->step) ? missed : failure;
}

std::optional<Failure> Judge::missedGoal() const
{
    const Task& task = m_state.task();
    const auto overrun = task.isWatched ? m_goalWatch.overrun(form()) : std::nullopt;
    if (!overrun) {
        return std::nullopt;
    }
    const auto [action, cell] = overrun->taken;
    const Terms& terms = m_state.terms();
    return Failure{Fault::MissedGoal,
                   fmt::format("Step {}: you had reached the goal, {}, but you {} {} and went on "
                               "searching. Stop when you reach the goal.",
                               overrun->step, toString(task.goal),
                               action == Action::Push ? terms.pushed : terms.popped,
                               toString(cell)),
                   task.goal, cell, overrun->step};
}

bool Judge::mayEnd() const
{
    const Task& task = m_state.task();
    if (m_steps == 0) {
        return task.maze.start() == task.goal || task.reachableCells == 1;
    }
    const bool exhausted = m_state.cellsPushed() == task.reachableCells;
    return std::ranges::any_of(m_candidates, [exhausted](const Candidate& one) {
        return !one.failure && (exhausted || one.style->mayStop());
    });
}

std::optional<Failure> Judge::verdict() const
{
    if (mayEnd()) {
        return missedGoal();
    }
    const auto wrong = wrongStep();
    return wrong ? *wrong : stoppedEarly();
}

Failure Judge::stoppedEarly() const
{
    const Task& task = m_state.task();
    const Terms& terms = m_state.terms();
    if (task.isWatched && m_steps <= 1) {
        return {Fault::StoppedEarly,
                "The search ends here before it has made a move.",
                {},
                {},
                m_steps};
    }
    if (!m_lastCell) {
        return {Fault::StoppedEarly,
                fmt::format("Your program printed no steps. Whenever it changes its {}, it must "
                            "print a line such as \"{} {} {}\" on standard output.",
                            terms.container, terms.push, task.maze.start().row,
                            task.maze.start().col),
                task.maze.start()};
    }
    Failure failure{Fault::StoppedEarly, "", m_lastCell, std::nullopt, m_steps};
    failure.message = fmt::format("Your search ended after step {}", m_steps);
    if (task.hasRoute) {
        failure.message += fmt::format(" without reaching the goal, {}, although there is a route.",
                                       toString(task.goal));
    } else {
        failure.message += ". This maze has no route, but a search knows that only when it has "
                           "tried every cell it can reach.";
    }
    failure.other = m_state.unpushedNeighbour(*m_lastCell);
    if (failure.other) {
        failure.message += fmt::format(" It never tried {}, an open neighbour of {}.",
                                       toString(*failure.other), toString(*m_lastCell));
    } else if (!m_state.waiting().empty()) {
        failure.message += fmt::format(
            " Its {} still held {}. Keep going until you find the goal or the {} is empty.",
            terms.container, counted(std::int64_t(m_state.waiting().size()), "cell"),
            terms.container);
    }
    return failure;
}

std::vector<Note> Judge::notes() const
{
    std::vector<Note> notes;
    if (const auto note = sparePushes()) {
        notes.push_back(*note);
    }
    if (const auto overrun = m_goalWatch.overrun(form())) {
        const std::int64_t spare = m_steps - overrun->step + 1;
        notes.push_back({fmt::format("Your search does not stop at the goal: it reached it at step "
                                     "{}, and went on for {} more. Those steps were right, but a "
                                     "search can stop as soon as it has found the goal.",
                                     grouped(overrun->step - 1), grouped(spare)),
                         Note::Topic::PastTheGoal, spare});
    }
    return notes;
}

std::optional<Note> Judge::sparePushes() const
{
    const std::int64_t spare = m_state.pushes() - m_state.cellsPushed();
    const Candidate& candidate = bestCandidate();
    if (spare == 0 || candidate.failure) {
        return std::nullopt;
    }
    const Terms& terms = m_state.terms();
    const std::string cost = fmt::format("{} {} lines for {}", grouped(m_state.pushes()),
                                         terms.push, counted(m_state.cellsPushed(), "cell"));
    if (candidate.style->pushesVisitedCells()) {
        return Note{
            fmt::format("You {0} cells that you have visited and skip them when you take "
                        "them out. That is correct, but it took {1}. Testing before you {0} "
                        "saves that work.",
                        terms.push, cost),
            Note::Topic::SparePushes, spare};
    }
    if (candidate.style->pushesCellsBack()) {
        return std::nullopt;
    }
    return Note{fmt::format("You mark cells when they are {}, so your {} can hold a cell twice. "
                            "That is correct, but it took {}, and the copies grow in number with "
                            "the loops in a maze. Marking cells when they are {} avoids them.",
                            terms.popped, terms.container, cost, terms.pushed),
                Note::Topic::SparePushes, spare};
}

} // namespace clew
