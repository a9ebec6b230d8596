#include "check/watch/WatchedSearch.h"

#include <QRegularExpression>
#include <fmt/core.h>

#include <algorithm>
#include <deque>

namespace clew {
namespace {

constexpr std::array usualAxes = {Axes{}, Axes{.columnFirst = true},
                                  Axes{.columnFirst = true, .upward = true}, Axes{.first = 1},
                                  Axes{.columnFirst = true, .first = 1}};

bool isFloorOf(const Maze& maze, Cell cell)
{
    return maze.contains(cell) && !maze.isSolid(cell);
}

/// A container's steps. Empty if the first step is not at the start or beside it.
std::vector<PlacedStep> stepsRead(const Tape::Container& container, const std::string& path,
                                  Axes axes, const Maze& maze)
{
    std::vector<PlacedStep> steps;
    for (const Tape::Change& change : container.changes) {
        const auto reading = std::ranges::find(change.readings, path, &Tape::Reading::path);
        if (reading == change.readings.end()) {
            continue;
        }
        const Cell cell = axes.cellOf(reading->one, reading->other, maze.size());
        if (steps.empty() && cell != maze.start() && !sideBetween(cell, maze.start())) {
            break;
        }
        steps.push_back({{change.action, cell}, change.statement, change.clock});
    }
    return steps;
}

/// A search may push a wall cell, or call itself on any cell, and test the cell only later. Such an
/// entry is not a step, unless the search continues from it.
void dropEntriesOnlyTested(std::vector<PlacedStep>& steps, bool isCalls, const Maze& maze)
{
    std::set<Cell> expanded;
    for (std::size_t at = 0; at + 1 < steps.size(); ++at) {
        const SolverStep next = steps[at + 1].step;
        if (next.action == Action::Push && sideBetween(steps[at].step.cell, next.cell)) {
            expanded.insert(steps[at].step.cell);
        }
    }
    std::vector<PlacedStep> kept;
    std::set<Cell> entered;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        const auto [action, cell] = steps[at].step;
        // The last call may have crashed in its test.
        const bool endsAtOnce =
            isCalls && action == Action::Push &&
            (at + 1 == steps.size() || steps[at + 1].step.action == Action::Pop);
        if (endsAtOnce && (!isFloorOf(maze, cell) || entered.contains(cell))) {
            ++at;
        } else if (isCalls || isFloorOf(maze, cell) || expanded.contains(cell)) {
            kept.push_back(steps[at]);
            entered.insert(cell);
        }
    }
    steps = std::move(kept);
}

/// Whether the search pushes all neighbours of a cell together, and not one at a time.
bool fansOut(std::span<const PlacedStep> steps)
{
    return std::ranges::adjacent_find(steps, [](const PlacedStep& one, const PlacedStep& next) {
               return next.step.action == Action::Push &&
                      sideBetween(one.step.cell, next.step.cell).has_value() ==
                          (one.step.action == Action::Pop);
           }) != steps.end();
}

/// A search may begin with the start in a variable, or give it to the container's constructor.
void addStart(std::vector<PlacedStep>& steps, Cell start)
{
    PlacedStep added = steps.front();
    if (added.step.cell != start && (steps.size() <= 2 || fansOut(steps))) {
        added.step = {Action::Pop, start};
        steps.insert(steps.begin(), added);
    }
    if (steps.front().step != SolverStep{Action::Push, start}) {
        added.step = {Action::Push, start};
        steps.insert(steps.begin(), added);
    }
}

void measure(WatchedSearch& search, const Maze& maze)
{
    std::deque<Cell> waiting;
    std::set<Cell> reached;
    int newest = 0;
    int oldest = 0;
    int between = 0;
    for (const PlacedStep* last = nullptr; const PlacedStep& placed : search.steps) {
        const auto [action, cell] = placed.step;
        const auto found = std::ranges::find(waiting, cell);
        if (action == Action::Push) {
            const bool follows =
                reached.empty() || std::ranges::any_of(compass, [&](Direction side) {
                    return reached.contains(neighbour(placed.step.cell, side));
                });
            const bool isNew = reached.insert(cell).second;
            // A wrong search may go a long way through walls, or outside the maze.
            search.fit += !isNew ? 0 : !follows ? -1 : isFloorOf(maze, cell) ? 1 : 0;
            waiting.push_back(cell);
        } else if (found == waiting.end()) {
            --search.fit;
        } else {
            // Many pops on one line mean that the list was replaced, so it is not a frontier.
            const bool isSameLine =
                last && last->step.action == Action::Pop && last->event == placed.event;
            search.fit -= isSameLine && !search.isCalls ? 2 : 0;
            const bool isNewest = waiting.back() == cell;
            const bool isOldest = waiting.front() == cell;
            newest += isNewest && !isOldest ? 1 : 0;
            oldest += isOldest && !isNewest ? 1 : 0;
            between += !isNewest && !isOldest ? 1 : 0;
            waiting.erase(isNewest && (!isOldest || newest > 0) ? waiting.end() - 1 : found);
        }
        last = &placed;
    }
    search.byPriority = between > 0 || (newest > 0 && oldest > 0);
    if (search.isCalls || newest + oldest + between > 0) {
        search.kind = search.isCalls || oldest + between == 0 ? SearchKind::DepthFirst
                                                              : SearchKind::BreadthFirst;
    }
}

bool givesBack(const WatchedSearch& search)
{
    return std::ranges::count(
               std::span(search.steps).subspan(std::min<std::size_t>(2, search.steps.size())),
               Action::Pop, [](const PlacedStep& one) { return one.step.action; }) > 0;
}

bool isNamedLikeFrontier(const WatchedSearch& search)
{
    static const QRegularExpression words("stack|queue|frontier|fringe|heap|open|work|todo",
                                          QRegularExpression::CaseInsensitiveOption);
    return search.isCalls || QString::fromStdString(search.names.front()).contains(words);
}

} // namespace

std::string WatchedSearch::title() const
{
    return isCalls                     ? fmt::format("the calls of {}()", names.front())
           : function.starts_with('<') ? fmt::format("`{}`", names.front())
                                       : fmt::format("`{}` in {}()", names.front(), function);
}

bool WatchedSearch::isCalled(std::string_view name) const
{
    return std::ranges::any_of(names, [&](const std::string& own) {
        const std::string last = own.substr(own.rfind('.') + 1);
        return name == own || name == last || name == function + '.' + last;
    });
}

std::vector<WatchedSearch> searchesOn(const Tape& tape, const Maze& maze)
{
    std::vector<WatchedSearch> searches;
    for (const auto& [number, container] : tape.containers) {
        const std::span<const Tape::Reading> readings =
            container.changes.empty() ? std::span<const Tape::Reading>()
                                      : std::span(container.changes.front().readings);
        for (const Tape::Reading& reading : readings) {
            for (const Axes axes : usualAxes) {
                WatchedSearch search{container.names,
                                     container.function,
                                     reading.path,
                                     axes,
                                     container.isCalls,
                                     container.depth,
                                     stepsRead(container, reading.path, axes, maze)};
                dropEntriesOnlyTested(search.steps, container.isCalls, maze);
                if (!search.steps.empty()) {
                    addStart(search.steps, maze.start());
                    measure(search, maze);
                    search.isWhole = container.changes.size() < Tape::mostChanges;
                    searches.push_back(std::move(search));
                }
            }
        }
    }
    // If a class wraps a list, prefer the class, since the student sees that as the frontier.
    std::ranges::stable_sort(searches, std::greater(), [](const WatchedSearch& search) {
        return std::tuple(search.fit, isNamedLikeFrontier(search), -search.depth);
    });
    return searches;
}

std::vector<WatchedSearch> proposedSearches(std::vector<WatchedSearch> searches,
                                            const std::string& named)
{
    constexpr std::size_t mostProposed = 8;
    std::ranges::stable_partition(searches,
                                  [&](const WatchedSearch& one) { return one.title() == named; });
    std::vector<WatchedSearch> proposed;
    for (WatchedSearch& search : searches) {
        const auto isSame = [&](const WatchedSearch& other) {
            const bool isAtOnce = other.steps.front().event <= search.steps.back().event &&
                                  search.steps.front().event <= other.steps.back().event;
            return other.title() == search.title() ||
                   (isAtOnce && std::ranges::equal(other.steps, search.steps, {}, &PlacedStep::step,
                                                   &PlacedStep::step));
        };
        const bool mayDrive =
            isNamedLikeFrontier(search) ? search.fit > 0 : givesBack(search) && search.fit > 2;
        if ((mayDrive || search.title() == named) && proposed.size() < mostProposed &&
            std::ranges::none_of(proposed, isSame)) {
            proposed.push_back(std::move(search));
        }
    }
    return proposed;
}

} // namespace clew
