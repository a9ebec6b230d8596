#include "formats/GuessedEnds.h"

#include "formats/Readers.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace clew {
namespace {

/// Whether an edge of a block grid is a wall, perhaps with a few gaps.
bool isWalled(const Maze& maze, Direction edge)
{
    return isWallWithGaps(std::ssize(floorAlong(maze, edge)), lengthOf(maze, edge));
}

/// The gaps in a block grid's border. A gap that is several cells wide counts as its first cell.
std::vector<Cell> cellsAtBlockGaps(const Maze& maze)
{
    std::set<Cell> cells;
    int unwalled = 0;
    for (const Direction edge : compass) {
        if (isWalled(maze, edge)) {
            std::ranges::copy(floorAlong(maze, edge), std::inserter(cells, cells.end()));
        } else {
            ++unwalled;
        }
    }
    std::vector<Cell> firsts;
    std::ranges::copy_if(cells, std::back_inserter(firsts), [&](Cell cell) {
        return !cells.contains(neighbour(cell, Direction::North)) &&
               !cells.contains(neighbour(cell, Direction::West));
    });
    const bool narrow = unwalled == 0 && firsts.size() == cells.size();
    const bool cornersAreWalls = maze.isSolid(Cell{0, 0}) && maze.isSolid(maze.size().lastCell());
    return narrow || (firsts.size() == 2 && unwalled <= 1 && cornersAreWalls) ? firsts
                                                                              : std::vector<Cell>();
}

/// The endpoints at the gaps. If the file marks one endpoint, the other is at the remaining gap.
Endpoints gapEndpoints(const std::vector<Cell>& gaps, const Endpoints& marked)
{
    const auto isMarked = [&](Cell cell) {
        return marked.start == cell || std::ranges::binary_search(marked.goals, cell);
    };
    if (gaps.size() == 2) {
        const bool reversed = marked.start ? marked.start == gaps[1] : isMarked(gaps[0]);
        return {gaps[reversed ? 1 : 0], {gaps[reversed ? 0 : 1]}};
    }
    if (gaps.size() == 1 && marked != Endpoints{} && !isMarked(gaps[0])) {
        return {gaps[0], {gaps[0]}};
    }
    return {};
}

Endpoints cornerEndpoints(const Maze& maze)
{
    // The thickness of the border on one edge. Only its outer layer may have gaps.
    const auto border = [&](Direction edge) {
        int depth = isWalled(maze, edge) ? 1 : 0;
        while (depth > 0 && depth < lengthOf(maze, rightOf(edge)) &&
               floorAlong(maze, edge, depth).empty()) {
            ++depth;
        }
        return depth;
    };
    Cell first{0, 0};
    Cell last = maze.size().lastCell();
    if (maze.isSolid(first)) {
        first = {border(Direction::North), border(Direction::West)};
    }
    if (maze.isSolid(last)) {
        last = {last.row - border(Direction::South), last.col - border(Direction::East)};
    }
    return isFloorIn(maze, first) && isFloorIn(maze, last) ? Endpoints{first, {last}} : Endpoints{};
}

/// The gaps of a walled maze that has a margin of floor all around it. Nothing for any other grid.
std::optional<std::vector<Cell>> gapsInsideMargin(const Maze& maze)
{
    if (!maze.hasSolidCells() || maze.isSolid(Cell{0, 0}) || maze.isSolid(maze.size().lastCell())) {
        return std::nullopt;
    }
    const auto margin = [&](Direction edge) {
        int depth = 0;
        while (std::ssize(floorAlong(maze, edge, depth)) == lengthOf(maze, edge)) {
            ++depth;
        }
        return depth;
    };
    const Cell first{margin(Direction::North), margin(Direction::West)};
    const Cell last{maze.rows() - 1 - margin(Direction::South),
                    maze.cols() - 1 - margin(Direction::East)};
    const Size box{last.row - first.row + 1, last.col - first.col + 1};
    const std::int64_t solidCells = maze.size().cells() - maze.floorCells();
    if (first == Cell{0, 0} || last == maze.size().lastCell() ||
        std::min(box.rows, box.cols) < smallestWalledSide || solidCells == box.cells()) {
        return std::nullopt;
    }
    const auto inWhole = [&](Cell cell) {
        return Cell{first.row + cell.row, first.col + cell.col};
    };
    std::vector<Cell> gaps =
        floorAtEdges(blocksWhere(box, [&](Cell cell) { return maze.isSolid(inWhole(cell)); }));
    std::ranges::transform(gaps, gaps.begin(), inWhole);
    // The whole outer wall may have only as many gaps as one edge usually may.
    return isWallWithGaps(std::ssize(gaps), (box.rows + box.cols) / 2) ? std::optional(gaps)
                                                                       : std::nullopt;
}

/// The reason not to trust endpoints that `rule` guessed, if there is a reason.
std::optional<std::string> doubtAbout(const Endpoints& ends, EndpointRule rule, const Maze& maze,
                                      const std::vector<Hint>& hints, const ReadOptions& options)
{
    const auto isGoal = [&](Cell cell) { return std::ranges::count(ends.goals, cell) > 0; };
    for (const Hint& hint : hints) {
        const bool explained = std::ranges::any_of(hint.cells, [&](Cell cell) {
            return (hint.role != Role::Goal && ends.start == cell) ||
                   (hint.role != Role::Start && isGoal(cell));
        });
        const bool overridden = hint.role == Role::Start  ? options.start.has_value()
                                : hint.role == Role::Goal ? !options.goals.empty()
                                                          : false;
        const bool strong = hint.role != Role::None || hint.outweighsGaps;
        if (!explained && !overridden && !hint.onlyGivesOrder &&
            (strong || rule == EndpointRule::Corners)) {
            return hint.what + ", which may mean an endpoint";
        }
    }
    if (ends.start && isGoal(*ends.start) && maze.floorCells() > 1 &&
        (rule != EndpointRule::Micromouse || ends != micromouseEndpoints(maze.size()))) {
        return toString(*ends.start) + " would be both the start and the goal";
    }
    return std::nullopt;
}

} // namespace

GuessedEnds guessedEnds(const Maze& maze, const Reading& reading, const ReadOptions& options)
{
    const Endpoints marked = endpointsOf(maze);
    GuessedEnds guess{micromouseEndpoints(maze.size()), EndpointRule::Micromouse};
    if (!reading.micromouse) {
        guess.ends =
            gapEndpoints(reading.blocks ? cellsAtBlockGaps(maze) : cellsAtGaps(maze), marked);
        guess.rule = guess.ends.start ? EndpointRule::Gaps : EndpointRule::Corners;
    }
    std::optional<std::vector<Cell>> innerGaps;
    if (guess.rule == EndpointRule::Corners) {
        innerGaps = reading.blocks ? gapsInsideMargin(maze) : std::nullopt;
        guess.ends = innerGaps ? gapEndpoints(*innerGaps, marked) : cornerEndpoints(maze);
    }
    const auto filledFrom = [](const Endpoints& first, const Endpoints& second) {
        return Endpoints{first.start ? first.start : second.start,
                         first.goals.empty() ? second.goals : first.goals};
    };
    const Endpoints given = filledFrom({options.start, options.goals}, marked);
    guess.doubt = innerGaps ? "a route between the corners would go around the outside"
                            : doubtAbout(filledFrom(given, guess.ends), guess.rule, maze,
                                         reading.hints, options);
    return guess;
}

Endpoints micromouseEndpoints(Size size)
{
    Endpoints endpoints{Cell{size.rows - 1, 0}, {}};
    for (const Cell step : everyCell({2 - size.rows % 2, 2 - size.cols % 2})) {
        endpoints.goals.push_back({(size.rows - 1) / 2 + step.row, (size.cols - 1) / 2 + step.col});
    }
    return endpoints;
}

Endpoints unmarkedEndpoints(const Maze& maze)
{
    const Endpoints gaps = gapEndpoints(cellsAtGaps(maze), {});
    const Endpoints ends = gaps.start ? gaps : Endpoints{Cell{0, 0}, {maze.size().lastCell()}};
    return ends.start == ends.goals[0] && maze.size().cells() > 1 ? Endpoints{} : ends;
}

Endpoints unmarkedBlockEndpoints(const Maze& maze)
{
    const Endpoints gaps = gapEndpoints(cellsAtBlockGaps(maze), {});
    return gaps.start ? gaps : cornerEndpoints(maze);
}

bool hasFloorMargin(const Maze& maze)
{
    return gapsInsideMargin(maze).has_value();
}

} // namespace clew
