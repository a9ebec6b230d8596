#include "formats/EndpointChoices.h"

#include "formats/Readers.h"
#include "maze/Words.h"

#include <algorithm>

namespace clew {
namespace {

constexpr std::size_t mostEndpointChoices = 4;
/// Each choice holds a copy of the maze, and each pair that is tried may search all of it.
constexpr std::int64_t mostCellsToTry = std::int64_t{1} << 22;
constexpr std::size_t mostPairsToTry = 16;

/// The endpoints that numbers in the file may mean. The numbers may be read in several ways, such
/// as row first or column first, but the start and the goal must be read in the same way.
std::vector<Endpoints> statedPairs(const std::vector<Hint>& hints, const Endpoints& otherwise)
{
    const auto stated = [&](Role role) {
        const auto found = std::ranges::find_if(
            hints, [&](const Hint& hint) { return hint.role == role && hint.cells.size() > 1; });
        return found == hints.end() ? std::vector<Cell>() : found->cells;
    };
    const std::vector<Cell> starts = stated(Role::Start);
    const std::vector<Cell> goals = stated(Role::Goal);
    std::vector<Endpoints> pairs;
    for (std::size_t i = 0; i < std::max(starts.size(), goals.size()); ++i) {
        pairs.push_back({i < starts.size() ? std::optional(starts[i]) : otherwise.start,
                         i < goals.size() ? std::vector{goals[i]} : otherwise.goals});
    }
    return pairs;
}

/// The cells of the unknown symbols. Those that probably have this role come first.
std::vector<Cell> unknownSymbolCells(std::vector<Hint> hints, Role role)
{
    std::ranges::stable_sort(hints, {}, [&](const Hint& hint) {
        return hint.role == role ? 0 : hint.role == Role::None ? 1 : 2;
    });
    std::vector<Cell> cells;
    for (const Hint& hint : hints) {
        if (hint.cells.size() == 1) {
            cells.push_back(hint.cells[0]);
        }
    }
    return cells;
}

/// Pairs each likely start with each likely goal.
std::vector<Endpoints> likelyPairs(const Endpoints& known, const Reading& reading,
                                   const Endpoints& guess)
{
    const Endpoints usual{known.start ? known.start : guess.start,
                          known.goals.empty() ? guess.goals : known.goals};
    const auto rival = std::ranges::find_if(reading.hints, &Hint::competesWithMarks);
    if (rival != reading.hints.end() && reading.starts.size() == 1) {
        const Cell mark = reading.starts[0];
        const Cell other = rival->cells[0];
        return {usual, {other, {mark}}, {mark, {other}}, {other, usual.goals}};
    }
    std::vector<Endpoints> pairs = statedPairs(reading.hints, usual);
    const bool loneMark = pairs.empty() && reading.goalKinds.empty() &&
                          reading.starts.size() + reading.goals.size() == 1;
    std::vector<Cell> starts =
        reading.starts.empty() ? unknownSymbolCells(reading.hints, Role::Start) : reading.starts;
    starts.resize(std::min(starts.size(), mostEndpointChoices));
    std::vector<std::vector<Cell>> goals = reading.goalKinds;
    for (const Cell cell : unknownSymbolCells(reading.hints, Role::Goal)) {
        goals.push_back({cell});
    }
    if (!known.goals.empty()) {
        goals.assign(1, known.goals);
    }
    for (const Cell start : starts) {
        for (const std::vector<Cell>& goal : goals) {
            pairs.push_back({start, goal});
        }
    }
    if (pairs.size() <= 1) { // A single mark may be either the start or the goal.
        for (const Cell start : starts) {
            pairs.push_back({start, usual.goals});
        }
        for (const std::vector<Cell>& goal : goals) {
            pairs.push_back({usual.start, goal});
        }
        pairs.insert(pairs.end(), {usual, guess});
    }
    // A single E may mean "entrance", and a single S may mean "exit" in another language.
    for (const Endpoints& pair : loneMark ? std::vector(pairs) : std::vector<Endpoints>()) {
        if (pair.start && !pair.goals.empty() &&
            (pair.start == known.start || pair.goals == known.goals)) {
            pairs.insert(known.start ? pairs.end() : pairs.begin(), {pair.goals[0], {*pair.start}});
        }
    }
    return pairs;
}

} // namespace

std::optional<std::int64_t> fewestMoves(const Maze& maze, const Endpoints& endpoints)
{
    const auto isFloor = [&](Cell cell) { return isFloorIn(maze, cell); };
    if (!endpoints.start || !isFloor(*endpoints.start) || endpoints.goals.empty() ||
        !std::ranges::all_of(endpoints.goals, isFloor)) {
        return std::nullopt;
    }
    const Grid& grid = maze.grid();
    std::vector<bool> isGoal(grid.length());
    for (const Cell goal : endpoints.goals) {
        isGoal[slot(grid.indexOf(goal))] = true;
    }
    std::vector<bool> seen(grid.length());
    std::vector<Index> front = {grid.indexOf(*endpoints.start)};
    std::vector<Index> next;
    seen[slot(front[0])] = true;
    for (std::int64_t moves = 0; !front.empty(); ++moves, front.swap(next), next.clear()) {
        for (const Index cell : front) {
            if (isGoal[slot(cell)]) {
                return moves;
            }
            for (const Direction side : maze.passages(cell)) {
                if (const Index beside = maze.across(cell, side); !seen[slot(beside)]) {
                    seen[slot(beside)] = true;
                    next.push_back(beside);
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<std::int64_t> fewestMoves(const Maze& maze)
{
    return fewestMoves(maze, endpointsOf(maze));
}

std::vector<Choice> endpointChoicesFor(const Maze& maze, const Reading& reading,
                                       const Endpoints& guess, const ReadOptions& options)
{
    constexpr std::size_t mostNamedGoals = 4;
    std::vector<Choice> choices;
    if (maze.size().cells() > mostCellsToTry) {
        return choices;
    }
    std::vector<Endpoints> pairs = likelyPairs(endpointsOf(maze), reading, guess);
    pairs.resize(std::min(pairs.size(), mostPairsToTry));
    for (Endpoints& pair : pairs) {
        pair = {options.start ? options.start : pair.start,
                options.goals.empty() ? pair.goals : options.goals};
        const bool known = std::ranges::any_of(
            choices, [&](const Choice& choice) { return endpointsOf(*choice.maze) == pair; });
        if (known || choices.size() == mostEndpointChoices || pair.goals.size() > mostNamedGoals ||
            fewestMoves(maze, pair).value_or(0) == 0) {
            continue;
        }
        const auto placed = std::make_shared<Maze>(maze);
        placed->setStart(pair.start);
        placed->setGoals(pair.goals);
        std::vector<std::string> goals(pair.goals.size());
        std::ranges::transform(pair.goals, goals.begin(), [](Cell goal) { return toString(goal); });
        choices.push_back({"it runs from " + toString(*pair.start) + " to " + listed(goals, "or"),
                           {.start = options.start ? std::nullopt : pair.start,
                            .goals = options.goals.empty() ? pair.goals : std::vector<Cell>()},
                           placed});
    }
    return choices;
}

} // namespace clew
