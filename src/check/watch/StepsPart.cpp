#include "check/watch/StepsPart.h"

#include "check/assignment/AssignmentCheck.h"
#include "check/assignment/BlockMazes.h"
#include "check/assignment/Shrinking.h"
#include "check/verdict/Trials.h"
#include "text/PlainText.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

auto readingOf(const WatchedSearch& search)
{
    return std::tuple(search.title(), search.path, search.axes);
}

} // namespace

StepsPart::StepsPart(Watcher& watcher, const AssignmentCheck& check, Sources sources)
    : m_watcher(watcher), m_sources(std::move(sources)), m_rules(*check.assignment().watch),
      m_check(check)
{
}

StepsPart::Seen StepsPart::watch(const Maze& maze) const
{
    const std::string& name = m_rules.frontier;
    const auto [printed, tape] = m_watcher.watch(maze, {0, 0}, name.substr(name.rfind('.') + 1));
    // Many programs say "no route" with an exception, and that is not a crash.
    const auto failure = m_check.judge(maze, printed).failure;
    Seen seen{searchesOn(tape, maze), failure && isRunError(failure->fault)};
    std::erase_if(seen.searches, [&](const WatchedSearch& search) {
        return !search.isCalled(name) || (!m_rules.cell.empty() && search.path != m_rules.cell);
    });
    return seen;
}

/// Chooses how to read the frontier. One small maze may fit several readings, so all mazes vote. If
/// several functions have a frontier with that name, the right kind of search wins.
void StepsPart::chooseReading(std::span<const Seen> all)
{
    std::map<decltype(readingOf({})), std::pair<int, int>> votes;
    const auto wanted = searchKindNamed(m_rules.search);
    for (const Seen& seen : all) {
        std::set<decltype(readingOf({}))> counted;
        for (const WatchedSearch& search : seen.searches) {
            auto& [fit, misfits] = votes[readingOf(search)];
            if (counted.insert(readingOf(search)).second) {
                fit += search.fit;
                misfits += search.byPriority != !wanted ||
                           (wanted && search.kind.value_or(*wanted) != wanted);
            }
        }
    }
    int most = 0;
    for (const auto& [reading, vote] : votes) {
        most = std::max(most, vote.first);
    }
    for (const Seen& seen : all) {
        for (const WatchedSearch& search : seen.searches) {
            const auto [fit, misfits] = votes[readingOf(search)];
            const auto [bestFit, bestMisfits] =
                m_followed ? votes[readingOf(*m_followed)] : std::pair(0, 0);
            const bool isOther = m_followed && search.title() != m_followed->title();
            if (2 * fit > most &&
                (isOther && misfits != bestMisfits ? misfits < bestMisfits : fit > bestFit)) {
                m_followed = search;
            }
        }
    }
}

std::optional<StudentRun> StepsPart::judged(const Seen& seen, const Maze& maze) const
{
    const auto search = std::ranges::find(seen.searches, readingOf(*m_followed), readingOf);
    if (search == seen.searches.end() || !m_kind) {
        return std::nullopt;
    }
    StudentRun run = examined(*search, maze, *m_kind, seen.isCutShort);
    run.sources = m_sources;
    if (run.failure && !run.steps.empty()) {
        run.failure = blame(run.sources, run.statements.back(), *run.failure);
    }
    return run;
}

bool StepsPart::areRight(const Maze& maze) const
{
    if (!m_kind) {
        return true;
    }
    // A search may skip its frontier only if the goal is the start or is next to it.
    const auto run = judged(watch(maze), maze);
    return run ? !run->failure : shortestRouteIn(maze).size() <= 2;
}

Failure StepsPart::shrunk(StudentRun run) const
{
    shrinkMaze(m_check.assignment(), *run.maze, [&](const Maze& maze) {
        auto other = judged(watch(maze), maze);
        const bool isSame = other && other->failure && other->failure->fault == run.failure->fault;
        if (isSame) {
            run = std::move(*other);
        }
        return isSame;
    });
    return failureToShow(std::move(run));
}

JudgedPart StepsPart::judge()
{
    const auto& tried = m_check.tried();
    std::vector<Seen> all;
    all.reserve(tried.size());
    for (const AssignmentCheck::Tried& one : tried) {
        all.push_back(watch(one.maze));
    }
    chooseReading(all);
    if (!m_followed) {
        return partForReview("steps", fmt::format("Clew saw no stack, queue or recursive function "
                                                  "called `{}`{} that searches the maze. "
                                                  "Check the names under [watch].",
                                                  plainLine(m_rules.frontier),
                                                  m_rules.cell.empty()
                                                      ? ""
                                                      : fmt::format(", with its cells at `{}`,",
                                                                    plainLine(m_rules.cell))));
    }
    JudgedPart part{
        .name = "steps", .result = Result::Passed, .mazes = static_cast<int>(tried.size())};
    part.notes = {fmt::format("Clew followed {}.", followed())};
    m_kind = searchKindNamed(m_rules.search);
    if (m_rules.search.empty()) {
        // The assignment allows any search, so take the kind from the largest run.
        WatchedSearch longest = *m_followed;
        for (const Seen& seen : all) {
            const auto search = std::ranges::find(seen.searches, readingOf(longest), readingOf);
            if (search != seen.searches.end() && std::pair(search->byPriority, search->fit) >
                                                     std::pair(longest.byPriority, longest.fit)) {
                longest = *search;
            }
        }
        m_kind = longest.byPriority ? std::nullopt
                                    : std::optional(longest.kind.value_or(SearchKind::DepthFirst));
    }
    std::optional<StudentRun> smallest;
    for (std::size_t at = 0; at < tried.size(); ++at) {
        const auto& [maze, printed, answer] = tried[at];
        auto run = judged(all[at], maze);
        // If there are no steps to judge, the route decides.
        const auto& wrong = answer.failure || !wantsShortest() ? answer.failure : answer.detour;
        const bool passed = run ? !run->failure && !(all[at].isCutShort && wrong) : !wrong;
        part.mazesPassed += passed ? 1 : 0;
        part.partlyWorks = part.partlyWorks || (passed && run && run->steps.size() > 2);
        if (run && run->failure &&
            (!smallest || maze.size().cells() < smallest->maze->size().cells())) {
            smallest = std::move(run);
        } else if (!passed && part.failures.empty() && !(run && run->failure)) {
            part.failures = {m_check.shownFailure(tried[at], *wrong)};
        } else if (passed && run && !part.example) {
            part.example = std::make_shared<const StudentRun>(std::move(*run));
        }
    }
    if (!m_kind) {
        part.notes.emplace_back("A search by priority is judged by its route.");
    }
    if (smallest) {
        part.failures = {shrunk(std::move(*smallest))};
    }
    if (!part.failures.empty()) {
        part.result = Result::Failed;
        part.example = nullptr;
    }
    return part;
}

} // namespace clew
