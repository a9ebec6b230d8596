#include "check/assignment/Shrinking.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/EndRules.h"

#include <algorithm>

namespace clew {

std::vector<Maze> smallerMazes(const Assignment& assignment, const Maze& maze)
{
    const MazeRules& rules = assignment.maze;
    const bool hasRoute = !shortestRouteIn(maze).empty();
    const auto [startRule, goalRule] = endRulesOf(assignment);
    const int inset = rules.border ? 1 : 0;
    std::vector<Maze> smaller;
    // Leaves out `cut.rows` rows and `cut.cols` columns, starting at the row and column of `from`.
    const auto tryCut = [&](Size cut, Cell from, const EndRule& forStart, const EndRule& forGoal) {
        const Size size{maze.rows() - cut.rows, maze.cols() - cut.cols};
        const auto old = [&](Cell cell) {
            return Cell{cell.row + (cell.row >= from.row ? cut.rows : 0),
                        cell.col + (cell.col >= from.col ? cut.cols : 0)};
        };
        Maze less = blocksWhere(size, [&](Cell cell) { return maze.isSolid(old(cell)); });
        const auto keptPlace = [&](const EndRule& rule, Cell end) {
            std::vector<Cell> places = placesFor(less, rule, rules.border);
            std::erase_if(places, [&](Cell cell) { return old(cell) != end; });
            return places;
        };
        const auto starts = keptPlace(forStart, maze.start());
        const auto goals = keptPlace(forGoal, maze.goals().front());
        if (starts.empty() || goals.empty()) {
            return;
        }
        less.setStart(starts.front());
        less.setGoals(goals);
        if (shortestRouteIn(less).empty() != hasRoute && (hasLoop(maze) || !hasLoop(less)) &&
            std::ranges::count(smaller, less) == 0) {
            smaller.push_back(std::move(less));
        }
    };
    for (const Size cut : {Size{2, 2}, {2, 0}, {0, 2}, {1, 1}, {1, 0}, {0, 1}}) {
        const Size size{maze.rows() - cut.rows, maze.cols() - cut.cols};
        if (size.rows < rules.fewest.rows || size.cols < rules.fewest.cols ||
            rules.square != (cut.rows == cut.cols)) {
            continue;
        }
        for (int row = inset; row <= (cut.rows > 0 ? size.rows - inset : inset); ++row) {
            for (int col = inset; col <= (cut.cols > 0 ? size.cols - inset : inset); ++col) {
                tryCut(cut, {row, col}, startRule, goalRule);
            }
        }
    }
    return smaller;
}

void shrinkMaze(const Assignment& assignment, const Maze& maze,
                const std::function<bool(const Maze&)>& stillFails)
{
    constexpr int mostRuns = 24;
    std::vector<Maze> smaller = smallerMazes(assignment, maze);
    for (std::size_t runs = 0, next = 0; runs < mostRuns && next < smaller.size(); ++runs) {
        if (const Maze& one = smaller[next++]; stillFails(one)) {
            smaller = smallerMazes(assignment, one);
            next = 0;
        }
    }
}

} // namespace clew
