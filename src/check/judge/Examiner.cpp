#include "check/judge/Examiner.h"

#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clew {

namespace {

/// Whether `to` is next to `from`, but behind a wall. `to` may be outside the maze.
bool isBehindWall(const Maze& maze, Cell from, Cell to)
{
    return std::ranges::any_of(compass, [&](Direction side) {
        return neighbour(from, side) == to && !maze.passages(from).has(side);
    });
}

} // namespace

Examiner::Examiner(const Task& task) : m_task(task), m_judge(std::in_place, task)
{
    m_run.kind = task.kind;
    m_run.goal = task.goal;
    m_run.hasRoute = task.hasRoute;
}

void Examiner::at(const SourceLine& line)
{
    constexpr std::size_t mostFiles = 32;
    const auto file = static_cast<std::size_t>(
        std::ranges::find(m_sources, line.file, &SourceFile::name) - m_sources.begin());
    if (file == m_sources.size() && file < mostFiles) {
        m_sources.push_back({line.file});
    }
    m_next = file < mostFiles ? Statement{file, line.line} : Statement();
}

void Examiner::take(SolverStep step)
{
    take({step, std::exchange(m_next, {})});
}

void Examiner::take(const PlacedStep& placed)
{
    const auto [action, cell] = placed.step;
    const SearchState& state = m_judge->state();
    if (const auto test = std::exchange(m_mayBeTest, {})) {
        if (placed.step == SolverStep{Action::Pop, test->step.cell}) {
            if (m_tests++ == 0) {
                m_firstTest = *test;
                m_stepsBeforeTests = m_run.steps.size();
            }
            return;
        }
        record(*test);
    }
    const Cell start = m_task.maze.start();
    // A search need not push the start, unless it prints the steps of a stack.
    if (m_run.steps.empty() && action == Action::Push && m_task.maze.contains(cell) &&
        areJoined(m_task.maze, start, cell) && (m_task.isWatched || !state.isStack())) {
        record({{Action::Push, start}, placed.statement, placed.event});
        if (!state.isStack()) {
            record({{Action::Pop, start}, placed.statement, placed.event});
        }
    }
    if (action == Action::Push && !state.waiting().empty() &&
        m_judge->mayBe(SearchForm::PeekAndPushOne) &&
        isBehindWall(m_task.maze, state.next(), cell)) {
        m_mayBeTest = placed;
    } else {
        record(placed);
    }
}

void Examiner::record(const PlacedStep& placed)
{
    if (!m_judge->hasFailed()) {
        m_run.steps.push_back(placed.step);
        m_run.statements.push_back(placed.statement);
        m_run.events.push_back(placed.event);
        m_judge->take(placed.step);
    }
}

/// A search that tests walls inside the call does so at almost every cell. If a failing search did
/// so only a few times, its first such push really went through the wall.
void Examiner::resolveWallTests()
{
    constexpr int fewestRegularTests = 4;
    if (const auto last = std::exchange(m_mayBeTest, {})) {
        record(*last);
    }
    if (m_tests == 0 || m_tests >= fewestRegularTests || !m_judge->verdict()) {
        return;
    }
    m_run.steps.resize(m_stepsBeforeTests);
    m_run.statements.resize(m_stepsBeforeTests);
    m_run.events.resize(m_stepsBeforeTests);
    m_judge.emplace(m_task);
    for (const SolverStep step : m_run.steps) {
        m_judge->take(step);
    }
    record(m_firstTest);
}

void Examiner::log(std::string_view line)
{
    constexpr std::size_t mostLogBytes = std::size_t{16} << 20;
    if (m_logBytes > mostLogBytes || m_judge->hasFailed()) {
        return;
    }
    m_run.log.push_back({m_judge->steps(), plainLine(line)});
    m_logBytes += sizeof(LogLine) + line.size();
    if (m_logBytes > mostLogBytes) {
        m_run.log.back().text = "(The rest of the log is too long to keep.)";
    }
}

StudentRun Examiner::finish(const Termination& termination)
{
    resolveWallTests();
    // Like `clew solve`, a solver may answer "there is no route" with exit status 1.
    const bool saysNoRoute = !m_run.hasRoute && !m_judge->verdict() &&
                             termination.way == Termination::Way::Exited &&
                             termination.status == 1 && errorHeadline(termination.errors).empty();
    m_run.errors = termination.errors;
    return finishAfter(saysNoRoute ? std::nullopt : failureOf(termination),
                       m_sources.empty()
                           ? nullptr
                           : std::make_shared<const std::vector<SourceFile>>(std::move(m_sources)));
}

StudentRun Examiner::finishAfter(std::optional<Failure> runError,
                                 std::shared_ptr<const std::vector<SourceFile>> sources)
{
    resolveWallTests();
    m_run.sources = std::move(sources);
    m_run.form = m_judge->form();
    m_run.detours = m_judge->detours();
    m_run.moved = m_judge->state().cellsPushed() > 1;
    m_run.failure = runError ? m_judge->wrongStep() : m_judge->verdict();
    if (runError && !m_run.failure) {
        m_run.failure = cutShort(std::move(*runError));
    }
    if (!m_run.failure) {
        m_run.notes = m_judge->notes();
        return std::move(m_run);
    }
    m_run.endAtFault();
    if (const auto line = m_run.lineAt(m_run.failure->step); line && m_run.endsInWrongStep()) {
        m_run.failure->file = line->file;
        m_run.failure->line = line->line;
    }
    return std::move(m_run);
}

Failure Examiner::cutShort(Failure failure) const
{
    failure.step = m_judge->steps();
    failure.cell = m_judge->lastCell();
    if (m_task.isWatched && failure.step <= 1) {
        failure.cell.reset();
        return failure;
    }
    if (failure.step == 0) {
        failure.message += " No steps had arrived.";
        if (failure.fault == Fault::Timeout) {
            failure.message += " If it did print some, flush standard output after each.";
        }
        return failure;
    }
    failure.message += fmt::format(" It was right so far, for {}.", counted(failure.step, "step"));
    if (const auto note = m_judge->sparePushes();
        note && failure.fault != Fault::Crash && !m_task.isWatched) {
        failure.message += " " + note->text;
    }
    return failure;
}

} // namespace clew
