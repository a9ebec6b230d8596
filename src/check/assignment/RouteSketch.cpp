#include "check/assignment/RouteSketch.h"

#include "check/assignment/BlockMazes.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {

std::string routesSideBySide(const Maze& maze, const std::vector<Cell>& given,
                             const Failure& failure)
{
    const std::vector<Cell> right = shortestRouteIn(maze);
    std::vector<std::pair<std::string, const std::vector<Cell>*>> panels;
    if (!given.empty()) {
        panels.emplace_back("Your route", &given);
    }
    panels.emplace_back(right.empty() ? "No route" : "A right route", &right);
    const int width = std::max(2 * maze.cols(), 12) + 4;
    std::string text;
    for (int row = -2; row < maze.rows(); ++row) {
        std::string line = row < 0 ? "    " : fmt::format("{:>3} ", row);
        for (const auto& [title, route] : panels) {
            std::string panel = row == -2 ? title : "";
            for (Cell cell{row, 0}; row > -2 && cell.col < maze.cols(); ++cell.col) {
                panel += row < 0                ? static_cast<char>('0' + cell.col % 10)
                         : cell == maze.start() ? 'S'
                         : maze.isGoal(cell)    ? 'G'
                         : route != &right && cell == failure.cell ? '!'
                         : std::ranges::count(*route, cell) > 0    ? '*'
                         : maze.isSolid(cell)                      ? '#'
                                                                   : '.';
                panel += ' ';
            }
            line += fmt::format("{:<{}}", panel, width);
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    const bool hasMark = panels.size() > 1 && text.find('!') != text.npos;
    return text + "    S start   G goal   # wall   * route" +
           (hasMark ? "   ! " + toString(*failure.cell) : "") + '\n';
}

} // namespace clew
