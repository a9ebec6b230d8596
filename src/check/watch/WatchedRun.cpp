#include "check/watch/WatchedRun.h"

#include "check/run/Recording.h"

#include <algorithm>

namespace clew {
namespace {

/// Where a run crashed, or the outermost line of the loop that it never left.
Statement lastPlaceOn(const LineTrace& trace, Fault fault)
{
    constexpr std::size_t longestTurn = 500;
    const auto last =
        std::span(trace.lines)
            .last(std::min(trace.lines.size(), fault == Fault::Crash ? 1 : longestTurn));
    return last.empty() ? Statement() : std::ranges::min(last, {}, [](const RanLine& line) {
                                            return std::pair(line.caller, line.statement.line);
                                        }).statement;
}

} // namespace

StudentRun examined(const WatchedSearch& search, const Maze& maze, SearchKind kind, bool isCutShort)
{
    Task task(maze, kind);
    task.isWatched = true;
    Examiner examiner(task);
    for (const PlacedStep& placed : search.steps) {
        examiner.take(placed);
    }
    StudentRun run = examiner.finishAfter(std::nullopt, nullptr);
    // Unlike the two labs, an assignment does not say that a search must stop at the goal.
    const auto fault = run.failure ? std::optional(run.failure->fault) : std::nullopt;
    if (fault == Fault::MissedGoal ||
        (fault == Fault::StoppedEarly && (isCutShort || !search.isWhole))) {
        run.failure.reset();
    }
    run.maze = std::make_shared<const Maze>(maze);
    run.watched = {.isJudged = true};
    return run;
}

WatchedRun::WatchedRun(Watcher& watcher, StudentRun shown, const std::string& named)
    : m_shown(std::move(shown))
{
    const auto record = [&](LineWindow window) {
        m_tape = watcher.watch(*m_shown.maze, window, "").tape;
        m_searches = proposedSearches(searchesOn(m_tape, *m_shown.maze), named);
    };
    record({});
    if (m_tape.lineCount > LineWindow().to && !m_searches.empty()) {
        // What a program does before and after its search may take most of its lines.
        const StudentRun clue = forCause(false);
        const int begins = m_searches.front().steps.front().event - LineWindow().to / 10;
        const auto window =
            clue.endsInWrongStep() || (clue.failure && isRunError(clue.failure->fault))
                ? m_tape.windowFor(clue)
                : std::optional(LineWindow{begins, begins + LineWindow().to});
        if (window && window->from > 0) {
            record(*window);
        }
    } else if (const auto window = m_tape.windowFor(m_shown)) {
        record(*window);
    }
    if (auto& failure = m_shown.failure;
        failure && isRunError(failure->fault) && failure->line == 0) {
        failure = blame(m_shown.sources, lastPlaceOn(m_tape.trace, failure->fault), *failure);
    }
}

StudentRun WatchedRun::playing(std::size_t frontier) const
{
    StudentRun run = m_shown;
    if (frontier >= m_searches.size() || (frontier == 0 && run.watched)) {
        return withLines(std::move(run), frontier);
    }
    const WatchedSearch& search = m_searches[frontier];
    run.watched = StudentRun::Watched();
    run.work = StudentRun::Work::Searching;
    run.kind = search.kind.value_or(SearchKind::DepthFirst);
    run.form = search.byPriority ? SearchForm::PopAndPushAll
                                 : examined(search, *run.maze, run.kind, true).form;
    run.watched->byPriority = search.byPriority;
    run.steps.clear();
    run.statements.clear();
    run.events.clear();
    run.detours.clear();
    std::map<Cell, int> waiting;
    for (const auto& [step, statement, event] : search.steps) {
        // Only what the maze and the frontier hold can be shown.
        if (run.maze->contains(step.cell) &&
            (step.action == Action::Push || waiting[step.cell] > 0)) {
            waiting[step.cell] += step.action == Action::Push ? 1 : -1;
            run.steps.push_back(step);
            run.statements.push_back(statement);
            run.events.push_back(event);
        }
    }
    for (LogLine& line : run.log) {
        line.afterStep = std::ssize(run.steps);
    }
    if (run.failure) {
        run.failure->step = std::ssize(run.steps);
    }
    return withLines(std::move(run), frontier);
}

StudentRun WatchedRun::forCause(bool wantsShortest) const
{
    const bool crashed = m_shown.failure && m_shown.failure->fault == Fault::Crash;
    if (!m_shown.watched && m_shown.failure && !m_searches.empty() &&
        !m_searches.front().byPriority) {
        const WatchedSearch& search = m_searches.front();
        StudentRun run = examined(search, *m_shown.maze,
                                  wantsShortest ? SearchKind::BreadthFirst
                                                : search.kind.value_or(SearchKind::DepthFirst),
                                  crashed || m_shown.failure->fault == Fault::Timeout);
        if (run.failure) {
            run.sources = m_shown.sources;
            return withLines(std::move(run), 0);
        }
    }
    return playing();
}

StudentRun WatchedRun::withLines(StudentRun run, std::size_t frontier) const
{
    run.watched = run.watched.value_or(StudentRun::Watched());
    run.watched->chosen = frontier;
    run.watched->frontiers.clear();
    std::ranges::transform(m_searches, std::back_inserter(run.watched->frontiers),
                           &WatchedSearch::title);
    run.watched->withFrontier = [self = weak_from_this().lock()](std::size_t other) {
        return self->playing(other);
    };
    const Axes axes = frontier < m_searches.size() ? m_searches[frontier].axes : Axes();
    run.lines = traceOf(m_tape, run, axes);
    return run;
}

} // namespace clew
