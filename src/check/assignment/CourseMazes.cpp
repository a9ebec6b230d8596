#include "check/assignment/CourseMazes.h"

#include "check/assignment/BlockMazes.h"
#include "check/assignment/EndRules.h"
#include "check/verdict/Trials.h"
#include "maze/Random.h"

#include <algorithm>
#include <functional>

namespace clew {
namespace {

/// Maps a row or a column inside the border to one of a block maze, whose odd lines hold the cells.
/// A block maze has an odd size, so an even size is made by repeating one line of walls.
int blockLineOf(int line, int lines)
{
    return line + 1 - (lines % 2 == 0 && line >= 2 ? 1 : 0);
}

/// 2 for a block that is a cell of the maze, 1 for a wall or a passage, and 0 for a post.
int cellLinesThrough(Size size, bool border, Cell cell)
{
    const int inset = border ? 1 : 0;
    const auto isCellLine = [&](int line, int lines) {
        lines -= 2 * inset;
        return blockLineOf(std::clamp(line - inset, 0, lines - 1), lines) % 2;
    };
    return isCellLine(cell.row, size.rows) + isCellLine(cell.col, size.cols);
}

/// A maze without loops, of any size in blocks.
Maze corridors(Size size, bool border, std::uint32_t seed)
{
    const int inset = border ? 1 : 0;
    const Size inner{size.rows - 2 * inset, size.cols - 2 * inset};
    const Maze odd = asBlocks(trialMaze({(inner.rows + 1) / 2, (inner.cols + 1) / 2}, seed));
    const bool isStrip = inner.rows <= 2 && inner.cols <= 2;
    const auto isFloor = [&](Cell cell) {
        const Cell in{cell.row - inset, cell.col - inset};
        if (!inner.contains(in) || isStrip) {
            return inner.contains(in) && (in.row == 0 || in.col == inner.cols - 1);
        }
        const Cell there{blockLineOf(in.row, inner.rows), blockLineOf(in.col, inner.cols)};
        // A side of two has room only for one corridor, and for a stub to each far corner.
        return there.row < odd.rows() - 1 && there.col < odd.cols() - 1
                   ? !odd.isSolid(there)
                   : in == inner.lastCell() || in.row == 0 || in.col == 0;
    };
    return blocksWhere(size, std::not_fn(isFloor));
}

enum class Variety { Plain, SideBySide, Loops, Room };

/// Opens a few walls. A search that tries every route must still end soon.
void addLoops(Maze& maze, bool border, Variety variety, Random& random)
{
    constexpr std::size_t mostLoops = 6;
    const auto isFloor = [&](Cell cell, Direction side) {
        return maze.contains(neighbour(cell, side)) && !maze.isSolid(neighbour(cell, side));
    };
    std::vector<Cell> walls = cellsWhere(maze.size(), [&](Cell cell) {
        return !(border && isOnEdge(maze.size(), cell)) && maze.isSolid(cell) &&
               (variety == Variety::Room ||
                (cellLinesThrough(maze.size(), border, cell) == 1 &&
                 ((isFloor(cell, Direction::North) && isFloor(cell, Direction::South)) ||
                  (isFloor(cell, Direction::East) && isFloor(cell, Direction::West)))));
    });
    random.shuffle(std::span(walls));
    walls.resize(std::min(mostLoops, (walls.size() + 1) / 2));
    for (const Cell cell : walls) {
        digOut(maze, cell);
    }
}

std::optional<Maze> tryMaze(const Assignment& assignment, Size size, Variety variety,
                            std::uint32_t seed)
{
    const MazeRules& rules = assignment.maze;
    Random random(seed);
    Maze maze = corridors(size, rules.border, seed);
    if (variety >= Variety::Loops && rules.loops) {
        addLoops(maze, rules.border, variety, random);
    }
    const auto [startRule, goalRule] = endRulesOf(assignment);
    auto starts = placesFor(maze, startRule, rules.border);
    auto goals = placesFor(maze, goalRule, rules.border);
    if (variety == Variety::Loops) {
        // With an end in the middle of a passage, a route could run beside itself.
        const auto isPassage = [&](Cell cell) {
            return cellLinesThrough(size, rules.border, cell) < 2;
        };
        std::erase_if(starts, isPassage);
        std::erase_if(goals, isPassage);
    }
    if (starts.empty()) {
        return std::nullopt;
    }
    const Cell start = starts[random.below(starts.size())];
    std::erase_if(goals, [&, gaps = startRule.isGap && goalRule.isGap](Cell goal) {
        return blocksApart(start, goal) < (gaps ? 2 : 1);
    });
    if (goals.empty()) {
        return std::nullopt;
    }
    random.shuffle(std::span(goals));
    const auto distance = [&](Cell goal) { return blocksApart(start, goal); };
    // The farthest of a few, so that routes are long but go in every direction.
    const Cell goal =
        variety == Variety::SideBySide
            ? std::ranges::min(goals, {}, distance)
            : std::ranges::max(std::span(goals).first(std::min<std::size_t>(goals.size(), 4)), {},
                               distance);
    digOut(maze, start);
    digOut(maze, goal);
    maze.setStart(start);
    maze.setGoals({goal});
    return shortestRouteIn(maze).empty() || (!rules.loops && hasLoop(maze))
               ? std::nullopt
               : std::optional(std::move(maze));
}

/// Tries several seeds, and gives the first maze that is wanted. If none is, it gives the first.
template <typename Test>
std::optional<Maze> firstMaze(const Assignment& assignment, Size size, Variety variety,
                              std::uint32_t seed, const Test& isWanted)
{
    constexpr std::uint32_t tries = 37;
    std::optional<Maze> first;
    for (std::uint32_t more = 0; more < tries; ++more) {
        auto maze = tryMaze(assignment, size, variety, seed * tries + more);
        if (maze && isWanted(*maze)) {
            return maze;
        }
        if (!first) {
            first = std::move(maze);
        }
    }
    return first;
}

/// Adds walls until there is no route. `share` says how far along the route each wall goes.
std::optional<Maze> blocked(Maze maze, double share)
{
    for (auto route = shortestRouteIn(maze); !route.empty(); route = shortestRouteIn(maze)) {
        if (route.size() < 3) {
            return std::nullopt;
        }
        maze.setGround(route[1 + static_cast<std::size_t>(share * (route.size() - 3))],
                       Ground::Solid);
    }
    return maze;
}

/// The allowed size that is nearest to this one. `rows` and `cols` do not count the border.
Size allowedSize(const MazeRules& rules, int rows, int cols)
{
    const int frame = rules.border ? 2 : 0;
    return {std::clamp(rows + frame, rules.fewest.rows, rules.most.rows),
            std::clamp((rules.square ? rows : cols) + frame, rules.fewest.cols, rules.most.cols)};
}

} // namespace

std::vector<Maze> roomsFor(const Assignment& assignment)
{
    std::vector<Maze> rooms;
    std::uint32_t seed = 0;
    for (const auto [rows, cols] : {Size{3, 4}, {5, 4}, {5, 5}, {4, 5}}) {
        auto room =
            tryMaze(assignment, allowedSize(assignment.maze, rows, cols), Variety::Room, ++seed);
        if (room && assignment.maze.loops) {
            rooms.push_back(std::move(*room));
        }
    }
    return rooms;
}

std::vector<Maze> mazesFor(const Assignment& assignment)
{
    const MazeRules& rules = assignment.maze;
    std::vector<Maze> mazes;
    std::uint32_t seed = 0;
    const auto add = [&](std::optional<Maze> maze) {
        if (maze && std::ranges::count(mazes, *maze) == 0) {
            mazes.push_back(std::move(*maze));
        }
    };
    const auto make = [&](int rows, int cols, Variety variety) {
        ++seed;
        return firstMaze(assignment, allowedSize(rules, rows, cols), variety, seed,
                         [&](const Maze& maze) {
                             const std::size_t cells = shortestRouteIn(maze).size();
                             // On every second maze with loops, heading for the goal is not the
                             // shortest way.
                             return variety == Variety::SideBySide ? cells == 2
                                    : variety == Variety::Loops && seed % 2 == 0
                                        ? greedyRouteIn(maze).size() > cells
                                        : cells > 3;
                         });
    };
    const int largest = std::max(rules.most.rows, rules.most.cols);
    for (const auto [rows, cols] : {Size{7, 7},
                                    {3, 3},
                                    {3, 7},
                                    {7, 3},
                                    {5, 5},
                                    {4, 6},
                                    {5, 9},
                                    {9, 5},
                                    {9, 13},
                                    {13, 9},
                                    {largest, largest}}) {
        add(make(rows, cols, Variety::Plain));
    }
    for (const auto [rows, cols] : {Size{3, 3}, {3, 5}, {5, 3}}) {
        add(make(rows, cols, Variety::SideBySide));
    }
    for (const auto [rows, cols] :
         {Size{3, 5}, {5, 5}, {5, 7}, {7, 5}, {7, 7}, {6, 8}, {7, 11}, {11, 7}, {9, 9}, {13, 15}}) {
        add(make(rows, cols, Variety::Loops));
    }
    for (const Maze& room : rules.rooms ? roomsFor(assignment) : std::vector<Maze>()) {
        add(room);
    }
    if (mazes.empty()) {
        throw Error("no maze fits this assignment; allow larger sizes, or other places for the "
                    "start and the goal");
    }
    for (const double share : {0.5, 1.0, 0.0}) {
        for (const auto& maze : {make(3, 5, Variety::Plain), make(7, 5, Variety::Loops)}) {
            add(maze && !assignment.answer.noRoute.empty() ? blocked(*maze, share) : std::nullopt);
        }
    }
    const auto tiny = make(3, 3, Variety::Plain); // Shrinking cannot always cut a maze this far.
    add(tiny && !assignment.answer.noRoute.empty() ? blocked(*tiny, 0.5) : std::nullopt);
    return mazes;
}

Maze courseMaze(const Assignment& assignment, Size size, std::uint32_t seed)
{
    auto maze = firstMaze(assignment, size, Variety::Plain, seed,
                          [](const Maze& made) { return shortestRouteIn(made).size() > 3; });
    if (!maze) {
        throw Error("no maze of " + toString(size) + " fits this assignment");
    }
    return std::move(*maze);
}

Maze fittedTo(const Assignment& assignment, const Maze& maze)
{
    requireSquare(maze, "assignments");
    if (!maze.hasEndpoints()) {
        throw Error("this maze has no start or goal; give them with --start and --goal");
    }
    const MazeRules& rules = assignment.maze;
    const bool isThin = !maze.hasBlocks();
    const Maze blocks = isThin ? asBlocks(maze) : maze;
    const auto openings = cellsWhere(blocks.size(), [&](Cell cell) {
        return isOnEdge(blocks.size(), cell) && !blocks.isSolid(cell) && !blocks.isGoal(cell) &&
               cell != blocks.start();
    });
    // The outer wall is taken away, or one is put round the maze.
    const int shift = isThin && !rules.border                        ? -1
                      : !isThin && rules.border && !openings.empty() ? 1
                                                                     : 0;
    const Size size{blocks.rows() + 2 * shift, blocks.cols() + 2 * shift};
    Maze fitted = blocksWhere(size, [&](Cell cell) {
        const Cell there{cell.row - shift, cell.col - shift};
        return (rules.border && isOnEdge(size, cell)) || blocks.isSolid(there);
    });
    const auto placed = [&](const EndRule& rule, Cell end) {
        end = {end.row + shift, end.col + shift};
        const auto places = placesFor(fitted, rule, rules.border);
        if (places.empty()) {
            throw Error("this maze has a wall where the assignment puts its start or its goal");
        }
        return std::ranges::min(places, {}, [&](Cell cell) { return blocksApart(cell, end); });
    };
    const auto [startRule, goalRule] = endRulesOf(assignment);
    const Cell start = placed(startRule, blocks.start());
    const Cell goal = placed(goalRule, blocks.goals().front());
    if (start == goal) {
        throw Error("this maze is too small to give the start and the goal a cell each");
    }
    digOut(fitted, start);
    digOut(fitted, goal);
    fitted.setStart(start);
    fitted.setGoals({goal});
    return fitted;
}

} // namespace clew
