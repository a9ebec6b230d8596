#include "check/assignment/EndRules.h"

#include "check/assignment/BlockMazes.h"

#include <algorithm>

namespace clew {

std::pair<EndRule, EndRule> endRulesOf(const Assignment& assignment)
{
    const MazeRules& rules = assignment.maze;
    const auto ruleFor = [&](Spot spot, bool isTold, Spot corner, Spot side) {
        const bool inCorner = rules.ends == MazeRules::Ends::Corners ||
                              (rules.ends == MazeRules::Ends::Anywhere && !isTold);
        if (spot == Spot::Anywhere) {
            spot = inCorner ? corner : isTold ? spot : side;
        }
        return EndRule{spot, spot >= Spot::Top ||
                                 (spot == Spot::Anywhere && rules.ends == MazeRules::Ends::Gaps)};
    };
    EndRule start = ruleFor(rules.startAt, assignment.tellsStart(), Spot::TopLeft, Spot::Top);
    EndRule goal = ruleFor(rules.goalAt, assignment.tellsGoal(), Spot::BottomRight, Spot::Bottom);
    start.isFirstPlace = !assignment.tellsStart();
    goal.isLastPlace = !assignment.tellsGoal() && !assignment.tellsStart();
    // A marked start, and no goal: the program looks for a way out.
    if (assignment.tellsStart() && !assignment.tellsGoal() && rules.border &&
        rules.ends != MazeRules::Ends::Corners && rules.goalAt == Spot::Anywhere) {
        start.isGap = start.spot >= Spot::Top;
        goal = {Spot::Anywhere, true};
    }
    return {start, goal};
}

std::vector<Cell> placesFor(const Maze& maze, const EndRule& rule, bool border)
{
    const int inset = border && !rule.isGap ? 1 : 0;
    std::vector<Cell> places = cellsWhere(maze.size(), [&](Cell cell) {
        const bool top = cell.row == inset;
        const bool bottom = cell.row == maze.rows() - 1 - inset;
        const bool left = cell.col == inset;
        const bool right = cell.col == maze.cols() - 1 - inset;
        const std::array fits = {!rule.isGap || top || bottom || left || right,
                                 top && left,
                                 top && right,
                                 bottom && left,
                                 bottom && right,
                                 top,
                                 bottom,
                                 left,
                                 right};
        const Cell inside = border && rule.isGap ? Cell{std::clamp(cell.row, 1, maze.rows() - 2),
                                                        std::clamp(cell.col, 1, maze.cols() - 2)}
                                                 : cell;
        return fits.at(static_cast<std::size_t>(rule.spot)) && blocksApart(cell, inside) < 2 &&
               !maze.isSolid(inside);
    });
    if (!places.empty() && (rule.isFirstPlace || rule.isLastPlace)) {
        return {rule.isFirstPlace ? places.front() : places.back()};
    }
    return places;
}

} // namespace clew
