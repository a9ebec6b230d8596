#include "formats/picture/Plausibility.h"

#include "maze/Statistics.h"

#include <algorithm>

namespace clew {

int walledSides(const Maze& maze, int gapPercent)
{
    return static_cast<int>(std::ranges::count_if(compass, [&](Direction edge) {
        const int length = lengthOf(maze, edge);
        return std::ssize(floorAlong(maze, edge)) <=
               std::max(std::min(usualGaps, length / 3), length * gapPercent / 100);
    }));
}

bool isSpeckled(const Maze& maze)
{
    constexpr int floorForEachSpeck = 10;
    constexpr int specksByChance = 2; // Even a small maze may have a closed cell or two.
    const auto specks = std::ranges::count(maze.tiles(), Tile{});
    return floorForEachSpeck * (specks - specksByChance) > maze.floorCells();
}

bool hasOpenBorder(const PicturedMaze& found)
{
    return found.walls == PicturedMaze::Walls::Blocks &&
           walledSides(found.maze, usualGapPercent) < 4;
}

bool isWalledBlockMaze(const Maze& maze)
{
    return walledSides(maze, mostGapPercent) >= 3 && !isSpeckled(maze);
}

bool isOneBlockWide(const Maze& maze)
{
    std::int64_t wideWalls = 0;
    std::int64_t narrowFloor = 0;
    for (const Cell cell : everyCell({maze.rows() - 2, maze.cols() - 2})) {
        const auto solid = [&](int down, int across) {
            return maze.isSolid(Cell{cell.row + 1 + down, cell.col + 1 + across});
        };
        if (solid(0, 0)) {
            wideWalls += solid(0, 1) && solid(1, 0) && solid(1, 1) ? 1 : 0;
        } else {
            narrowFloor += (solid(-1, 0) && solid(1, 0)) || (solid(0, -1) && solid(0, 1)) ? 1 : 0;
        }
    }
    // In a maze of single blocks, over half the floor is corridor and no wall is wide. These looser
    // limits allow for rooms and pillars.
    constexpr int floorForEachCorridor = 5;
    constexpr int wallsForEachWideOne = 8;
    return narrowFloor > 0 && floorForEachCorridor * narrowFloor >= maze.floorCells() &&
           wallsForEachWideOne * wideWalls <= maze.size().cells() - maze.floorCells();
}

bool isEnclosedMaze(const Maze& maze)
{
    if (!isWallWithGaps(std::ssize(maze.gaps()), maze.rows() + maze.cols()) ||
        !hasEnoughFloor(maze)) {
        return false;
    }
    constexpr int smallestUsualRegion = 4; // A table's boxes are a cell or two each.
    const std::int64_t regions = statisticsOf(maze).regions;
    return regions <= 2 || smallestUsualRegion * regions <= maze.floorCells();
}

std::optional<Cell> loneWalledCell(const Maze& maze)
{
    auto walled = everyCell(maze.size()) |
                  std::views::filter([&](Cell cell) { return maze.passages(cell).empty(); });
    return std::ranges::distance(walled) == 1 &&
                   statisticsOf(maze).regions > (maze.hasSolidCells() ? 1 : 2)
               ? std::optional(walled.front())
               : std::nullopt;
}

bool hasCorridors(const Maze& maze)
{
    std::int64_t walled = 0;
    std::array<std::int64_t, 2> narrow{};
    for (const Cell cell : everyCell(maze.size())) {
        if (const Sides open = maze.passages(cell); !open.empty() && open != Sides::all()) {
            ++walled;
            narrow[0] += open.has(Direction::North) || open.has(Direction::South) ? 0 : 1;
            narrow[1] += open.has(Direction::East) || open.has(Direction::West) ? 0 : 1;
        }
    }
    // In a perfect maze a quarter or more are narrow. These looser limits allow for rooms.
    constexpr int cellsForEachNarrow = 6;
    constexpr int cellsForEachOneWay = 25;
    return cellsForEachNarrow * (narrow[0] + narrow[1]) >= walled &&
           cellsForEachOneWay * std::ranges::min(narrow) >= walled;
}

bool hasFalseSide(const Maze& maze)
{
    constexpr int cellsForEachGap = 5; // A line within a maze is about half open.
    const std::vector<Gap> gaps = maze.gaps();
    const auto isFalse = [&](Direction side) {
        const Direction along = isNorthOrSouth(side) ? Direction::East : Direction::South;
        const Cell first{side == Direction::South ? maze.rows() - 1 : 0,
                         side == Direction::East ? maze.cols() - 1 : 0};
        Cell last = first;
        while (maze.passages(last).has(along)) {
            last = neighbour(last, along);
        }
        const bool strip = !maze.contains(neighbour(last, along));
        return std::ranges::count(gaps, side, &Gap::side) >
                   std::max(usualGaps, lengthOf(maze, side) / cellsForEachGap) ||
               (strip && (maze.isOpen(first, opposite(along)) || maze.isOpen(last, along)));
    };
    return gaps.size() > usualGaps && std::ranges::any_of(compass, isFalse);
}

bool hasRouteForWalls(const Maze& maze)
{
    if (maze.rows() % 2 != 0 || maze.cols() % 2 != 0) {
        return false;
    }
    bool hasRoute = false;
    for (const Cell cell : everyCell(maze.size())) {
        // Two sides of each cell meet at a large cell's centre, and end at real grid lines.
        const Direction vertical = cell.row % 2 == 0 ? Direction::South : Direction::North;
        const Direction lateral = cell.col % 2 == 0 ? Direction::East : Direction::West;
        const Sides open = maze.passages(cell);
        if ((!open.has(vertical) && !open.has(opposite(lateral))) ||
            (!open.has(lateral) && !open.has(opposite(vertical)))) {
            return false;
        }
        hasRoute = hasRoute || !open.has(vertical) || !open.has(lateral);
    }
    return hasRoute;
}

} // namespace clew
