#include "formats/Cells.h"

#include "maze/Statistics.h"

#include <algorithm>
#include <set>

namespace clew {

void copyEndsAndCosts(const Maze& from, Maze& to, const std::function<Cell(Cell)>& placeOf)
{
    for (const Cell cell : everyCell(from.hasCosts() ? from.size() : Size())) {
        if (from.cost(cell) != plainCost) {
            to.setCost(placeOf(cell), from.cost(cell));
        }
    }
    std::vector<Cell> goals = from.goals();
    std::ranges::transform(goals, goals.begin(), placeOf);
    to.setStart(from.hasStart() ? std::optional(placeOf(from.start())) : std::nullopt);
    to.setGoals(std::move(goals));
}

std::vector<Cell> floorAlong(const Maze& maze, Direction edge, int depth)
{
    const bool across = isNorthOrSouth(edge);
    const int line = edge == Direction::South  ? maze.rows() - 1 - depth
                     : edge == Direction::East ? maze.cols() - 1 - depth
                                               : depth;
    std::vector<Cell> cells;
    for (int i = 0; i < lengthOf(maze, edge); ++i) {
        if (const Cell cell = across ? Cell{line, i} : Cell{i, line}; !maze.isSolid(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Cell> floorAtEdges(const Maze& maze)
{
    std::set<Cell> cells;
    for (const Direction edge : compass) {
        std::ranges::copy(floorAlong(maze, edge), std::inserter(cells, cells.end()));
    }
    return {cells.begin(), cells.end()};
}

std::vector<Cell> cellsAtGaps(const Maze& maze, std::optional<Direction> side)
{
    std::vector<Cell> cells;
    for (const Gap gap : maze.gaps()) {
        if (!side || gap.side == side) {
            cells.push_back(gap.cell);
        }
    }
    return cells;
}

bool looksCutShort(const Maze& maze)
{
    return cellsAtGaps(maze, Direction::South).size() >= 2 && maze.gaps().size() > usualGaps;
}

bool isSplitAtBottom(const Maze& maze)
{
    const std::vector<Cell> ways = maze.hasSolidCells() ? floorAlong(maze, Direction::South)
                                                        : cellsAtGaps(maze, Direction::South);
    if (ways.size() < 2) {
        return false;
    }
    const CellNumbers distances = distancesFrom(maze, ways[0]);
    return std::ranges::any_of(
        ways, [&](Cell cell) { return distances[slot(maze.grid().indexOf(cell))] == noNumber; });
}

} // namespace clew
