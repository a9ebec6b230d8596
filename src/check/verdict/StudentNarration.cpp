#include "check/verdict/StudentNarration.h"

#include "maze/Words.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace clew {
namespace {

std::string explainStudentStep(const StudentRun& run, const Moment& moment)
{
    const Terms& terms = termsOf(run.kind);
    switch (moment.line<StudentLine>()) {
    case StudentLine::PushStart:
        return fmt::format("You {} the start, {}.", terms.push, moment.here());
    case StudentLine::Push:
        if (moment.count(Event::Linked) == 0) {
            return fmt::format("You push {} back, to return to it later.", moment.here());
        }
        return fmt::format(fmt::runtime(moment.count(Event::Wall) > 0
                                            ? "You open the wall {2} of {3}, and {0} {1}."
                                            : "You {0} {1}, which is {2} of {3}."),
                           terms.push, moment.here(), nameOf(moment.crossing().side),
                           toString(moment.crossing().from));
    case StudentLine::Pop:
        if (run.watched && run.watched->byPriority) {
            return fmt::format("You take out {}, which your program puts first.", moment.here());
        }
        if (run.kind == SearchKind::BreadthFirst) {
            return fmt::format("You dequeue {}, which has waited longest.", moment.here());
        }
        if (moment.firstCell() != moment.cell()) {
            return fmt::format("{} is a dead end, so you pop {} and go back to it.",
                               toString(moment.firstCell()), moment.here());
        }
        if (run.peeks() && !moment.scene.lane().empty()) {
            return fmt::format("You pop {} and go back to {}.", moment.here(),
                               toString(moment.top()));
        }
        return fmt::format("You pop {} from the top of the stack.", moment.here());
    case StudentLine::Passed:
        return verdictInWords(run);
    case StudentLine::Failed:
        return run.failure->message;
    }
    return {};
}

/// The colour that a cell most often has after the step that pushes it, or pops it.
std::optional<std::uint32_t> usualPaint(const StudentRun& run, Action action)
{
    if (run.paints.empty()) {
        return std::nullopt;
    }
    std::map<Cell, std::uint32_t> colours;
    std::map<std::uint32_t, int> times;
    auto paint = run.paints.begin();
    for (Step number = 1; const SolverStep step : run.steps) {
        for (; paint != run.paints.end() && paint->afterStep <= number; ++paint) {
            colours[paint->cell] = paint->rgb;
        }
        const bool isTaken = number < std::ssize(run.steps) || !run.endsInWrongStep();
        if (isTaken && step.action == action && step.cell != run.goal) {
            constexpr std::uint32_t white = 0xFFFFFF;
            ++times[colours.try_emplace(step.cell, white).first->second];
        }
        ++number;
    }
    if (times.empty()) {
        return std::nullopt;
    }
    return std::ranges::max_element(times, {}, [](const auto& one) { return one.second; })->first;
}

} // namespace

Mark heldMark(const StudentRun& run)
{
    return run.work == StudentRun::Work::Carving                        ? Mark::Carving
           : run.kind == SearchKind::DepthFirst && run.followsOnePath() ? Mark::Path
                                                                        : Mark::Queued;
}

Mark releasedMark(const StudentRun& run)
{
    return run.work == StudentRun::Work::Carving ? Mark::None
           : run.followsOnePath()                ? Mark::DeadEnd
                                                 : Mark::Visited;
}

std::string verdictInWords(const StudentRun& run)
{
    if (run.failure) {
        return placeOf(*run.failure) + run.failure->message;
    }
    std::string text = run.work == StudentRun::Work::Showing   ? "This is right."
                       : run.watched && !run.watched->isJudged ? "The answer is right."
                       : run.work == StudentRun::Work::Carving
                           ? "Every step was right, and the maze is perfect."
                       : run.hasRoute ? "Every step was right, and you found the goal."
                                      : "Every step was right, and there is no route.";
    if (run.others.result == Others::Result::Wrong) {
        return fmt::format("{} But your program goes wrong on another maze: {}.", text,
                           run.others.failedMaze);
    }
    if (run.others.result == Others::Result::Right) {
        text += " It passes on all of Clew's test mazes too.";
    }
    for (const Note& note : run.notes) {
        text += ' ' + note.text;
    }
    return text;
}

Narration studentNarration(const std::shared_ptr<const StudentRun>& run)
{
    using enum StudentLine;
    const Terms& terms = termsOf(run->kind);
    const bool stack = run->kind == SearchKind::DepthFirst;
    const bool carves = run->work == StudentRun::Work::Carving;
    Narration narration = {
        .title = carves ? "My generator" : "My solver",
        .description =
            fmt::format("Your own {}, with each step checked.", carves  ? "generator"
                                                                : stack ? "depth-first search"
                                                                        : "breadth-first search"),
        .structure = stack ? Structure::Stack : Structure::Queue,
        .structureTitle = capitalised(std::string(terms.container)),
        .pseudocode = {{fmt::format("you {} the start", terms.push), PushStart},
                       "until your program ends:",
                       {fmt::format("  you {} a cell", terms.push), Push},
                       {fmt::format("  or you {} one", terms.pop), Pop},
                       {"  at a fault, Clew stops you", Failed},
                       {"every step was right", Passed}},
        .explain = [run](const Moment& moment) { return explainStudentStep(*run, moment); }};
    if (run->watched && !run->watched->isJudged) {
        narration.description =
            "Your own search. Its answer is judged, and its steps are only shown.";
    }
    if (run->watched && run->watched->byPriority) {
        narration.structureTitle = "Priority queue, in no order";
    }
    if (run->work == StudentRun::Work::Showing) {
        narration.title = "My program";
        narration.description = "This part has no steps to play.";
        narration.structure = Structure::None;
        narration.structureTitle = narration.description;
    } else {
        narration.legend = {
            {heldMark(*run), fmt::format("in your {}", terms.container),
             usualPaint(*run, Action::Push)},
            {releasedMark(*run), std::string(terms.popped), usualPaint(*run, Action::Pop)}};
    }
    if (run->failure) {
        if (const Fault fault = run->failure->fault; !run->failure->involved.empty()) {
            narration.legend.push_back({Mark::Queued, fault == Fault::Unreachable ? "cut off"
                                                      : fault == Fault::Loop      ? "the loop"
                                                                             : "two branches"});
        }
        narration.legend.push_back({Mark::Fault, "fault"});
    } else if (run->work == StudentRun::Work::Searching && heldMark(*run) != Mark::Path) {
        narration.legend.push_back({Mark::Path, "route"});
    }
    return narration;
}

} // namespace clew
