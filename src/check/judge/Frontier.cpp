#include "check/judge/Frontier.h"

#include "check/judge/MazeCells.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

namespace clew {
namespace {

using EventKind = Recording::Event::Kind;
using Puts = std::vector<const Recording::Event*>;

/// The cells that a program marks, paints or opens. The start and the goal are left out, since a
/// search may paint them before it begins.
struct Touched {
    CellMap<bool> cells;
    int count = 0;

    Touched(const Recording& seen, const Maze& maze) : cells(maze)
    {
        for (const Recording::Event& event : seen.events) {
            const bool touches = event.marksCell() || (event.kind == EventKind::Wall && !event.on);
            if (touches && maze.contains(event.cell) && event.cell != maze.start() &&
                !maze.isGoal(event.cell) && !cells[event.cell]) {
                cells[event.cell] = true;
                ++count;
            }
        }
    }
};

/// How well a numbering matches a container's items. All but `strays` count distinct cells.
struct Fit {
    int named = 0;
    int strays = 0; ///< Items that name no cell of the maze.
    int touched = 0;
    int joined = 0; ///< The start, and cells with a passage to an earlier joined cell.

    int score() const { return 2 * touched + joined; }
};

Fit fitOf(Numbering numbering, const Puts& puts, const Maze& maze, const Touched& touched)
{
    Fit fit;
    CellMap<bool> named(maze);
    CellMap<bool> joined(maze);
    for (const Recording::Event* put : puts) {
        const auto cell = numbering.cellOf(*put);
        fit.strays += !cell || !maze.contains(*cell) ? 1 : 0;
        if (!cell || !maze.contains(*cell)) {
            continue;
        }
        if (!named[*cell]) {
            named[*cell] = true;
            ++fit.named;
            fit.touched += touched.cells[*cell] ? 1 : 0;
        }
        const Sides open = maze.passages(*cell);
        if (!joined[*cell] &&
            (*cell == maze.start() || std::ranges::any_of(compass, [&](Direction side) {
                return open.has(side) && joined[neighbour(*cell, side)];
            }))) {
            joined[*cell] = true;
            ++fit.joined;
        }
    }
    return fit;
}

/// Every possible numbering. The usual one comes first, and wins a tie.
std::vector<Numbering> numberingsOf(const Recording::Event& put, Size size)
{
    std::vector<Numbering> all;
    for (const int first : {0, 1}) {
        for (std::size_t row = 0; row < put.item.size(); ++row) {
            for (std::size_t col = 0; col < put.item.size(); ++col) {
                const bool isCell =
                    (put.cellsInItem >> row & 1U) != 0 && col == row + 1 && first == 0;
                const unsigned inCells = put.cellsInItem | put.cellsInItem << 1U;
                if (isCell ||
                    (row != col && (inCells >> row & 1U) == 0 && (inCells >> col & 1U) == 0)) {
                    all.push_back({row, col, first});
                }
            }
        }
    }
    for (const int base : {size.cols, 10, 100, 1000, 10'000, 1 << 16}) {
        if (put.item.size() == 1) {
            all.push_back({.base = base});
        }
    }
    return all;
}

std::optional<Numbering> numberingOf(const Puts& puts, const Maze& maze, const Touched& touched)
{
    std::optional<Numbering> best;
    Fit fit;
    // The first item may lack a part that the others have, such as the cell that it came from.
    for (const Numbering numbering : numberingsOf(*puts.back(), maze.size())) {
        if (const Fit other = fitOf(numbering, puts, maze, touched);
            !best || other.score() > fit.score()) {
            best = numbering;
            fit = other;
        }
    }
    if (!best || puts.back()->cellsInItem != 0) {
        return best;
    }
    // A single number could also be a direction or only a row, so it must match in every case.
    const bool fits = best->base == 0 ? 2 * fit.touched >= touched.count - 1
                      : touched.count > 0
                          ? fit.touched == touched.count && fit.joined == fit.named
                          : fit.named > 4 && fit.strays == 0 && fit.joined == fit.named;
    return fits ? best : std::nullopt;
}

} // namespace

std::optional<Cell> Numbering::cellOf(const Recording::Event& event) const
{
    constexpr int beyond = 1 << 24;
    const auto at = [&](std::size_t place) {
        return std::clamp(event.item[place], -beyond, beyond);
    };
    if (base != 0) {
        return event.item.empty() ? std::nullopt : std::optional(Cell{at(0) / base, at(0) % base});
    }
    if (event.item.size() < 2) {
        return std::nullopt;
    }
    const bool isWhole = std::max(rowAt, colAt) < event.item.size();
    return isWhole ? Cell{at(rowAt) - first, at(colAt) - first}
                   : Cell{at(0) - first, at(1) - first};
}

std::optional<Frontier> frontierOf(const Recording& seen, const Maze& maze)
{
    const Touched touched(seen, maze);
    std::optional<Frontier> best;
    std::tuple<bool, bool, bool, bool, int> bestRank;
    for (std::size_t container = 0; container < seen.containers.size(); ++container) {
        Frontier one{container};
        Puts puts;
        for (const Recording::Event& event : seen.events) {
            if (one.holds(event) && event.kind == EventKind::Put) {
                puts.push_back(&event);
            }
            one.hasTakes = one.hasTakes || (one.holds(event) && event.kind == EventKind::Take);
        }
        if (puts.empty()) {
            continue;
        }
        one.numbering = numberingOf(puts, maze, touched);
        const Recording::Container& facts = seen.containers[container];
        const bool beginsAtStart =
            one.numbering && one.numbering->cellOf(*puts.front()) == maze.start() &&
            (facts.feedsBack ||
             puts.front() == &*std::ranges::find_if(seen.events, &Recording::Event::usesContainer));
        const bool drives = facts.feedsBack && (one.numbering || !facts.isCalls);
        const std::tuple rank(drives, beginsAtStart, one.hasTakes, !facts.isCalls,
                              -facts.firstRead);
        if ((drives || beginsAtStart) && (!best || rank > bestRank)) {
            best = one;
            bestRank = rank;
        }
    }
    return best;
}

std::optional<Failure> wrongEndOf(const Frontier& frontier, const Recording& seen, SearchKind kind)
{
    const bool isStack = kind == SearchKind::DepthFirst;
    std::deque<const std::vector<int>*> items;
    int right = 0;
    int wrong = 0;
    Statement firstWrong;
    for (const Recording::Event& event : seen.events) {
        if (frontier.holds(event) && event.kind == EventKind::Put) {
            items.push_back(&event.item);
        } else if (frontier.holds(event) && !items.empty()) {
            const bool isWrongEnd = *items.front() != *items.back() &&
                                    event.item == *(isStack ? items.front() : items.back());
            firstWrong = isWrongEnd && wrong == 0 ? event.statement : firstWrong;
            wrong += isWrongEnd ? 1 : 0;
            right += !isWrongEnd && items.size() > 1 ? 1 : 0;
            isStack != isWrongEnd ? items.pop_back() : items.pop_front();
        }
    }
    if (wrong <= right) {
        return std::nullopt;
    }
    return seen.blaming(
        firstWrong,
        {Fault::WrongOrder,
         fmt::format("This line takes out the {} cell, as a {} does, but the lab asks for a {}.",
                     isStack ? "oldest" : "newest", isStack ? "queue" : "stack",
                     termsOf(kind).container)});
}

} // namespace clew
