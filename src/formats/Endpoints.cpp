#include "formats/Endpoints.h"

#include "formats/Readers.h"
#include "maze/Ends.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace clew {
namespace {

/// The cell inside each gap of a thin outer wall, in reading order.
std::vector<Cell> cellsAtGaps(const Maze& maze)
{
    std::vector<Cell> cells;
    for (const Gap gap : maze.gaps()) {
        cells.push_back(gap.cell);
    }
    return cells;
}

int lengthOf(const Maze& maze, Direction edge)
{
    return edge == Direction::North || edge == Direction::South ? maze.cols() : maze.rows();
}

/// The floor cells along one edge, `depth` cells in.
std::vector<Cell> floorAlong(const Maze& maze, Direction edge, int depth = 0)
{
    const bool across = edge == Direction::North || edge == Direction::South;
    const int line = edge == Direction::South  ? maze.rows() - 1 - depth
                     : edge == Direction::East ? maze.cols() - 1 - depth
                                               : depth;
    std::vector<Cell> cells;
    for (int i = 0; i < lengthOf(maze, edge); ++i) {
        const Cell cell = across ? Cell{line, i} : Cell{i, line};
        if (!maze.isSolid(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Whether an edge of a block grid is a wall, perhaps with a few gaps.
bool isWalled(const Maze& maze, Direction edge)
{
    return std::ssize(floorAlong(maze, edge)) <= std::max(2, lengthOf(maze, edge) / 4);
}

/// The gaps in a block grid's border. A gap that is several cells wide counts as its first cell.
std::vector<Cell> cellsAtBlockGaps(const Maze& maze, std::vector<std::string>& notes)
{
    std::vector<Cell> cells;
    std::vector<Direction> unwalled;
    for (const Direction edge : compass) {
        if (isWalled(maze, edge)) {
            std::ranges::copy(floorAlong(maze, edge), std::back_inserter(cells));
        } else {
            unwalled.push_back(edge);
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    std::vector<Cell> firsts;
    std::ranges::copy_if(cells, std::back_inserter(firsts), [&](Cell cell) {
        return !std::ranges::binary_search(cells, neighbour(cell, Direction::North)) &&
               !std::ranges::binary_search(cells, neighbour(cell, Direction::West));
    });
    if (unwalled.empty() && firsts.size() == cells.size()) {
        return cells;
    }
    const bool cornersAreWalls = maze.isSolid(Cell{0, 0}) && maze.isSolid(maze.size().lastCell());
    if (firsts.size() != 2 || unwalled.size() > 1 || !cornersAreWalls) {
        return {};
    }
    if (!unwalled.empty()) {
        notes.push_back(fmt::format("the {} edge is mostly open, so it was not searched for gaps",
                                    nameOf(unwalled[0])));
    }
    if (firsts.size() != cells.size()) {
        notes.emplace_back("a gap is more than one cell wide; its first cell is the endpoint");
    }
    return firsts;
}

/// Where the file marks one endpoint, the other is at the gap that is left.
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
    // How thick the border is on one edge. Only its outer layer may have gaps.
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
    const auto isFloor = [&](Cell cell) { return maze.contains(cell) && !maze.isSolid(cell); };
    return isFloor(first) && isFloor(last) ? Endpoints{first, {last}} : Endpoints{};
}

/// Two gaps say more than an odd symbol does, but less than a stated place.
const Hint* hintAgainst(const Endpoints& guess, EndpointRule rule, const std::vector<Hint>& hints)
{
    const auto found = std::ranges::find_if(hints, [&](const Hint& hint) {
        const auto allows = [&](Cell cell) {
            return std::ranges::find(hint.cells, cell) != hint.cells.end();
        };
        const bool agrees = guess.start && ((hint.role != Role::Goal && allows(*guess.start)) ||
                                            (hint.role != Role::Start && allows(guess.goals[0])));
        return !agrees && (hint.role != Role::None || rule == EndpointRule::Corners);
    });
    return found == hints.end() ? nullptr : &*found;
}

} // namespace

std::string_view describe(EndpointRule rule)
{
    switch (rule) {
    case EndpointRule::Flags:
        return "the command line";
    case EndpointRule::Stated:
        return "the file's header";
    case EndpointRule::Marks:
        return "the marks in the drawing";
    case EndpointRule::Micromouse:
        return "the micromouse rule: from the bottom left to the centre";
    case EndpointRule::Gaps:
        return "the two gaps in the outer wall";
    case EndpointRule::Corners:
        return "the top-left and bottom-right corners";
    case EndpointRule::Shape:
        return "the first and last cells of the shape";
    case EndpointRule::Farthest:
        return "the two cells that are farthest apart";
    case EndpointRule::None:
        break;
    }
    return "no rule";
}

Endpoints endpointsOf(const Maze& maze)
{
    return {maze.hasStart() ? std::optional(maze.start()) : std::nullopt, maze.goals()};
}

Endpoints micromouseEndpoints(Size size)
{
    Endpoints endpoints{Cell{size.rows - 1, 0}, {}};
    for (int row = (size.rows - 1) / 2; row <= size.rows / 2; ++row) {
        for (int col = (size.cols - 1) / 2; col <= size.cols / 2; ++col) {
            endpoints.goals.push_back({row, col});
        }
    }
    return endpoints;
}

Endpoints unmarkedEndpoints(const Maze& maze)
{
    const Endpoints gaps = gapEndpoints(cellsAtGaps(maze), {});
    return gaps.start ? gaps : Endpoints{Cell{0, 0}, {maze.size().lastCell()}};
}

void applyEndpointFlags(MazeFile& file, const ReadOptions& options)
{
    file.maze.moveEndpoints(options.start, options.goals);
    file.startRule = options.start ? EndpointRule::Flags : file.startRule;
    file.goalRule = options.goals.empty() ? file.goalRule : EndpointRule::Flags;
    if (options.farthest && file.maze.floorCells() > 0) {
        moveEndsFarthest(file.maze, options.progress);
        file.startRule = file.goalRule = EndpointRule::Farthest;
    }
    if (options.openEnds) {
        openEnds(file.maze);
    }
}

MazeFile withEndpoints(Reading reading, const ReadOptions& options)
{
    MazeFile file{.maze = std::move(reading.maze),
                  .format = &formatNamed(reading.format),
                  .recipe = std::move(reading.recipe),
                  .notes = std::move(reading.notes),
                  .lesson = std::move(reading.lesson)};
    Maze& maze = file.maze;
    const auto apply = [&](EndpointRule rule, const Endpoints& endpoints) {
        if (!maze.hasStart() && endpoints.start) {
            maze.setStart(endpoints.start);
            file.startRule = rule;
        }
        if (maze.goals().empty() && !endpoints.goals.empty()) {
            maze.setGoals(endpoints.goals);
            file.goalRule = rule;
        }
    };
    const bool oneStart = reading.starts.size() == 1;
    apply(reading.givenBy,
          {oneStart ? std::optional(reading.starts[0]) : std::nullopt, reading.goals});
    const bool flagged = options.farthest || (options.start && !options.goals.empty());
    if (!maze.hasEndpoints()) {
        if (reading.micromouse) {
            apply(EndpointRule::Micromouse, micromouseEndpoints(maze.size()));
        }
        std::vector<std::string> unneeded;
        const std::vector<Cell> gaps = reading.blocks
                                           ? cellsAtBlockGaps(maze, flagged ? unneeded : file.notes)
                                           : cellsAtGaps(maze);
        const Endpoints atGaps = gapEndpoints(gaps, endpointsOf(maze));
        const EndpointRule rule = atGaps.start ? EndpointRule::Gaps : EndpointRule::Corners;
        const Endpoints guess = atGaps.start ? atGaps : cornerEndpoints(maze);
        if (const Hint* hint = hintAgainst(guess, rule, reading.hints); hint == nullptr) {
            apply(rule, guess);
        } else if (!flagged) {
            file.notes.push_back(hint->what + ", which may mean an endpoint");
        }
    }
    if (reading.starts.size() > 1) {
        maze.setStart(std::nullopt);
        file.startRule = EndpointRule::None;
        if (!options.start && !options.farthest) {
            file.notes.push_back(fmt::format("{} cells are marked as the start, such as {} and {}",
                                             reading.starts.size(), toString(reading.starts[0]),
                                             toString(reading.starts[1])));
        }
    }
    applyEndpointFlags(file, options);
    return file;
}

} // namespace clew
