#include "check/judge/JudgedCarving.h"

#include "check/judge/CarvingReplay.h"
#include "check/judge/Interpretation.h"
#include "check/judge/Printout.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// The faults of the finished maze. A generator may begin at any cell, so each likely root is
/// tried.
std::vector<Failure> faultsOfWalls(const Maze& maze, std::span<const Cell> roots)
{
    std::vector<Failure> first;
    for (const Cell root : roots) {
        std::vector<Failure> faults = faultsOf(Printout(maze, {}, {root, maze.goals().front()}));
        std::erase_if(faults, [](const Failure& one) { return one.fault == Fault::Opening; });
        if (faults.empty()) {
            return {};
        }
        first = first.empty() ? faults : first;
    }
    return first;
}

std::optional<Failure> oneWayWallIn(const CellStates& cells, const Maze& maze)
{
    for (const Cell cell : cellsOf(maze)) {
        for (const Direction side : compass) {
            const Cell next = neighbour(cell, side);
            if (maze.contains(next) && !cells.hasWall(cell, side) &&
                cells.hasWall(next, opposite(side))) {
                return Failure{
                    Fault::OneWayWall,
                    fmt::format("The {} wall of {} is open, but the {} wall of {} is closed.",
                                nameOf(side), toString(cell), nameOf(opposite(side)),
                                toString(next)),
                    cell, next};
            }
        }
    }
    return std::nullopt;
}

} // namespace

StudentRun judgeCarving(const Recording& seen, Cell start, Cell goal)
{
    const Maze maze = seen.cells.maze(start, goal);
    const ReplayedCarving replay = replayCarving(seen, maze);
    const auto& found = replay.mistake;
    std::vector<Failure> faults = faultsOfWalls(maze, std::array{replay.root, start, Cell{}});
    if (const auto oneWay = oneWayWallIn(seen.cells, maze)) {
        faults.insert(faults.begin(), *oneWay);
    }

    std::optional<Failure> failure = seen.runError();
    if (!faults.empty() &&
        (!failure || (found && (found->fault == Fault::Loop || found->fault == Fault::Revisit)))) {
        const bool isNamed = found && found->fault != Fault::NotDepthFirst;
        const auto same =
            isNamed ? std::ranges::find(faults, found->fault, &Failure::fault) : faults.begin();
        failure = same != faults.end() ? *same : *found;
        if (found) {
            const char* const result =
                isNamed                                ? ""
                : failure->fault == Fault::Unreachable ? " Some cells end up cut off."
                : failure->fault == Fault::Loop        ? " The maze ends up with a loop."
                                                       : "";
            failure->message = found->message + result;
            failure->cell = found->cell;
            failure->other = found->other;
        }
        failure = seen.blaming(found ? replay.blamed : seen.last, *failure);
    }

    StudentRun run;
    run.work = StudentRun::Work::Carving;
    std::vector<PlacedStep> steps = replay.steps;
    if (failure && failure->fault == Fault::Revisit) {
        steps.push_back({{Action::Push, *found->cell}, replay.blamed, steps.back().event});
    }
    for (const auto& [step, statement, event] : steps) {
        run.steps.push_back(step);
        run.statements.push_back(statement);
        run.events.push_back(event);
    }
    addEvidence(run, maze, seen);
    run.failure = failure;
    if (failure) {
        run.failure->step = std::ssize(run.steps);
    }
    run.moved = run.steps.size() > 1;
    run.idle =
        seen.end == Recording::End::Returned && failure && run.steps.empty() &&
        std::ranges::all_of(cellsOf(maze), [&](Cell cell) { return maze.passages(cell).empty(); });
    return run;
}

std::optional<Failure>
sameMazeEveryTime(const Maze& first,
                  const std::function<std::optional<Maze>(std::uint32_t seed)>& carve)
{
    // A small maze can be the same by chance.
    constexpr std::int64_t fewestCells = 20;
    constexpr std::uint32_t seeds = 4;
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
        if (first.size().cells() < fewestCells || carve(seed) != first) {
            return std::nullopt;
        }
    }
    return Failure{Fault::NotRandom,
                   "Your generator carves the same maze every time. The backtracker "
                   "chooses each neighbour at random."};
}

} // namespace clew
