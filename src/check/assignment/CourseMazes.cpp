#include "check/assignment/CourseMazes.h"

#include "check/verdict/Trials.h"
#include "maze/Random.h"

#include <algorithm>
#include <cstdlib>

namespace clew {
namespace {

using CourseEnds = MazeRules::Ends;

template <typename Test>
Maze blocksWhere(Size size, const Test& isFloor)
{
    return Maze::fromBlocks(size, [&](int row, std::span<Ground> cells) {
        for (int col = 0; col < size.cols; ++col) {
            cells[col] = isFloor(Cell{row, col}) ? Ground::Floor : Ground::Solid;
        }
    });
}

void digOut(Maze& maze, Cell cell)
{
    maze.setGround(cell, Ground::Floor);
    for (const Direction side : compass) {
        if (const Cell next = neighbour(cell, side); maze.contains(next) && !maze.isSolid(next)) {
            maze.open(cell, side);
        }
    }
}

int blocksApart(Cell from, Cell to)
{
    return std::abs(from.row - to.row) + std::abs(from.col - to.col);
}

enum class Taking { Oldest, NearestTheGoal };

std::vector<Cell> routeTaking(const Maze& maze, Taking taking)
{
    const Cell goal = maze.goals().front();
    CellMap<std::optional<Cell>> cameFrom(maze);
    std::multimap<int, Cell> frontier = {{0, maze.start()}};
    cameFrom[maze.start()] = maze.start();
    while (!frontier.empty() && !cameFrom[goal]) {
        const Cell here = frontier.extract(frontier.begin()).mapped();
        for (const Direction side : maze.passages(here)) {
            if (const Cell next = neighbour(here, side); !cameFrom[next]) {
                cameFrom[next] = here;
                frontier.emplace(taking == Taking::Oldest ? 0 : blocksApart(next, goal), next);
            }
        }
    }
    if (!cameFrom[goal]) {
        return {};
    }
    std::vector<Cell> route = {goal};
    while (route.back() != maze.start()) {
        route.push_back(*cameFrom[route.back()]);
    }
    std::ranges::reverse(route);
    return route;
}

/// Where one end may be put.
struct EndRule {
    Spot spot = Spot::Anywhere;
    bool isGap = false;
    bool isFirstPlace = false; ///< Nothing tells the program, so it is where most courses have it.
    bool isLastPlace = false;
};

std::pair<EndRule, EndRule> endRulesOf(const Assignment& assignment)
{
    const MazeRules& rules = assignment.maze;
    const auto ruleFor = [&](Spot spot, bool isTold, Spot corner, Spot side) {
        const bool inCorner =
            rules.ends == CourseEnds::Corners || (rules.ends == CourseEnds::Anywhere && !isTold);
        if (spot == Spot::Anywhere) {
            spot = inCorner ? corner : isTold ? spot : side;
        }
        return EndRule{spot, spot >= Spot::Top ||
                                 (spot == Spot::Anywhere && rules.ends == CourseEnds::Gaps)};
    };
    EndRule start = ruleFor(rules.startAt, assignment.tellsStart(), Spot::TopLeft, Spot::Top);
    EndRule goal = ruleFor(rules.goalAt, assignment.tellsGoal(), Spot::BottomRight, Spot::Bottom);
    start.isFirstPlace = !assignment.tellsStart();
    goal.isLastPlace = !assignment.tellsGoal() && !assignment.tellsStart();
    // A marked start, and no goal: the program looks for a way out.
    if (assignment.tellsStart() && !assignment.tellsGoal() && rules.border &&
        rules.ends != CourseEnds::Corners && rules.goalAt == Spot::Anywhere) {
        start.isGap = start.spot >= Spot::Top;
        goal = {Spot::Anywhere, true};
    }
    return {start, goal};
}

/// The cells that keep to the rule, in reading order. Those of a gap are still solid.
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

/// Which line of a maze's blocks a row or a column inside the border shows. The odd ones hold its
/// cells. An even side is made by doubling one line of walls.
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
    return blocksWhere(size, [&](Cell cell) {
        const Cell in{cell.row - inset, cell.col - inset};
        if (!inner.contains(in) || isStrip) {
            return inner.contains(in) && (in.row == 0 || in.col == inner.cols - 1);
        }
        const Cell there{blockLineOf(in.row, inner.rows), blockLineOf(in.col, inner.cols)};
        // A side of two has room only for one corridor, and for a stub to each far corner.
        return there.row < odd.rows() - 1 && there.col < odd.cols() - 1
                   ? !odd.isSolid(there)
                   : in == inner.lastCell() || in.row == 0 || in.col == 0;
    });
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
    if (variety ==
        Variety::Loops) { // From the middle of a passage, a route could run beside itself.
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

/// Of the mazes from this seed on, the first that is wanted, or else the first of all.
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

/// Walls up the route, from a share of the way along it, until there is none.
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

/// The nearest size that is allowed, for an inside of this size. So a border takes no room.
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
                                        ? routeTaking(maze, Taking::NearestTheGoal).size() > cells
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

std::vector<Maze> smallerMazes(const Assignment& assignment, const Maze& maze)
{
    const MazeRules& rules = assignment.maze;
    const bool hasRoute = !shortestRouteIn(maze).empty();
    const auto [startRule, goalRule] = endRulesOf(assignment);
    const int inset = rules.border ? 1 : 0;
    std::vector<Maze> smaller;
    // Leaves out `cut.rows` rows and `cut.cols` columns, from those of `from` on.
    const auto tryCut = [&](Size cut, Cell from, const EndRule& forStart, const EndRule& forGoal) {
        const Size size{maze.rows() - cut.rows, maze.cols() - cut.cols};
        const auto old = [&](Cell cell) {
            return Cell{cell.row + (cell.row >= from.row ? cut.rows : 0),
                        cell.col + (cell.col >= from.col ? cut.cols : 0)};
        };
        Maze less = blocksWhere(size, [&](Cell cell) { return !maze.isSolid(old(cell)); });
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
                const std::function<bool(const Maze&)>& takes)
{
    constexpr int mostRuns = 24;
    std::vector<Maze> smaller = smallerMazes(assignment, maze);
    for (std::size_t runs = 0, next = 0; runs < mostRuns && next < smaller.size(); ++runs) {
        if (const Maze& one = smaller[next++]; takes(one)) {
            smaller = smallerMazes(assignment, one);
            next = 0;
        }
    }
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
        return !(rules.border && isOnEdge(size, cell)) && !blocks.isSolid(there);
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

std::vector<Cell> shortestRouteIn(const Maze& maze)
{
    return routeTaking(maze, Taking::Oldest);
}

bool hasLoop(const Maze& maze)
{
    // Filling in dead ends, again and again, leaves only the loops.
    CellMap<int> ways(maze);
    std::vector<Cell> deadEnds = cellsWhere(maze.size(), [&](Cell cell) {
        ways[cell] = maze.passages(cell).count();
        return ways[cell] <= 1;
    });
    for (std::size_t next = 0; next < deadEnds.size(); ++next) {
        const Cell cell = deadEnds[next];
        for (const Direction side : maze.passages(cell)) {
            if (--ways[neighbour(cell, side)] == 1) {
                deadEnds.push_back(neighbour(cell, side));
            }
        }
    }
    return std::ssize(deadEnds) < maze.size().cells();
}

std::string withFields(std::string text, const Maze& maze, std::string_view path)
{
    const auto fill = [&](std::string_view field, std::string_view value) {
        for (std::size_t at = 0; (at = text.find(field, at)) != text.npos; at += value.size()) {
            text.replace(at, field.size(), value);
        }
    };
    const Cell goal = maze.goals().front();
    for (const auto& [name, number] : {std::pair<std::string, int>("rows", maze.rows()),
                                       {"cols", maze.cols()},
                                       {"start_row", maze.start().row},
                                       {"start_col", maze.start().col},
                                       {"goal_row", goal.row},
                                       {"goal_col", goal.col}}) {
        fill('{' + name + '}', std::to_string(number));
        fill('{' + name + "+1}", std::to_string(number + 1));
    }
    fill("{maze}", path);
    return text;
}

std::string mazeFileText(const MazeRules& rules, const Maze& maze)
{
    std::string text = withFields(rules.header, maze, rules.file);
    text += text.empty() || text.ends_with('\n') ? "" : "\n";
    text += rules.legend.write(maze) + withFields(rules.footer, maze, rules.file);
    text += text.ends_with('\n') ? "" : "\n";
    if (!rules.lastNewline) {
        text.pop_back();
    }
    return text;
}

} // namespace clew
