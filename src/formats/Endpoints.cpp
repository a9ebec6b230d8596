#include "formats/Endpoints.h"

#include "formats/EndpointChoices.h"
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

/// The gaps of a walled maze that has floor all round it; nothing for any other block grid.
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
    if (first == Cell{0, 0} || last == maze.size().lastCell() || std::min(box.rows, box.cols) < 5 ||
        solidCells == box.cells()) {
        return std::nullopt;
    }
    std::vector<Cell> gaps;
    for (int row = first.row; row <= last.row; ++row) {
        const int step = row == first.row || row == last.row ? 1 : box.cols - 1;
        for (Cell cell{row, first.col}; cell.col <= last.col; cell.col += step) {
            if (!maze.isSolid(cell)) {
                gaps.push_back(cell);
            }
        }
    }
    const bool walled = std::ssize(gaps) <= std::max(2, (box.rows + box.cols) / 8);
    return walled ? std::optional(gaps) : std::nullopt;
}

/// Why endpoints that were partly or wholly guessed by `rule` cannot be trusted.
std::optional<std::string> doubtAbout(const Endpoints& ends, EndpointRule rule, const Maze& maze,
                                      const std::vector<Hint>& hints, const ReadOptions& options)
{
    const auto isGoal = [&](Cell cell) { return std::ranges::count(ends.goals, cell) > 0; };
    for (const Hint& hint : hints) {
        const bool explained = std::ranges::any_of(hint.cells, [&](Cell cell) {
            return (hint.role != Role::Goal && ends.start == cell) ||
                   (hint.role != Role::Start && isGoal(cell));
        });
        const bool overruled = hint.role == Role::Start  ? options.start.has_value()
                               : hint.role == Role::Goal ? !options.goals.empty()
                                                         : false;
        const bool weighty = hint.role != Role::None || hint.outweighsGaps;
        if (!explained && !overruled && (weighty || rule == EndpointRule::Corners)) {
            return hint.what + ", which may mean an endpoint";
        }
    }
    if (ends.start && isGoal(*ends.start) && maze.floorCells() > 1 &&
        (rule != EndpointRule::Micromouse || ends != micromouseEndpoints(maze.size()))) {
        return toString(*ends.start) + " would be both the start and the goal";
    }
    return std::nullopt;
}

struct GuessedEnds {
    Endpoints ends;
    EndpointRule rule = EndpointRule::Gaps;
    bool trusted = true;
    std::vector<std::string> notes;
};

/// For a maze that has only the endpoints that its file marks.
GuessedEnds guessedEnds(const Maze& maze, const Reading& reading, const ReadOptions& options)
{
    const Endpoints marked = endpointsOf(maze);
    GuessedEnds guess{micromouseEndpoints(maze.size()), EndpointRule::Micromouse};
    if (!reading.micromouse) {
        guess.ends = gapEndpoints(
            reading.blocks ? cellsAtBlockGaps(maze, guess.notes) : cellsAtGaps(maze), marked);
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
    const auto doubt = innerGaps ? "a route between the corners would run round the outside"
                                 : doubtAbout(filledFrom(given, guess.ends), guess.rule, maze,
                                              reading.hints, options);
    guess.trusted = !doubt;
    if (options.farthest || (given.start && !given.goals.empty()) || !reading.goalKinds.empty()) {
        guess.notes.clear();
    } else if (doubt) {
        guess.notes = {*doubt};
    }
    return guess;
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
    case EndpointRule::Pyamaze:
        return "the pyamaze rule: from the bottom right to the top left";
    case EndpointRule::Gaps:
        return "the two gaps in the outer wall";
    case EndpointRule::Corners:
        return "the top-left and bottom-right corners";
    case EndpointRule::Shape:
        return "the first and last cells of the shape";
    case EndpointRule::Grid:
        return "the usual ends of its grid";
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
    const Endpoints ends = gaps.start ? gaps : Endpoints{Cell{0, 0}, {maze.size().lastCell()}};
    return ends.start == ends.goals[0] && maze.size().cells() > 1 ? Endpoints{} : ends;
}

Endpoints unmarkedBlockEndpoints(const Maze& maze)
{
    std::vector<std::string> notes;
    const Endpoints gaps = gapEndpoints(cellsAtBlockGaps(maze, notes), {});
    return gaps.start ? gaps : cornerEndpoints(maze);
}

bool standsInMargin(const Maze& maze)
{
    return gapsInsideMargin(maze).has_value();
}

void applyEndpointFlags(MazeFile& file, const ReadOptions& options)
{
    file.maze.moveEndpoints(options.start, options.goals);
    file.startRule = options.start ? EndpointRule::Flags : file.startRule;
    file.goalRule = options.goals.empty() ? file.goalRule : EndpointRule::Flags;
    if (options.farthest && file.maze.floorCells() > 0) {
        if (const auto note = moveEndsFarthest(file.maze, options.progress)) {
            file.notes.push_back(*note);
        }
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
    Endpoints guess;
    if (!maze.hasEndpoints()) {
        GuessedEnds guessed = guessedEnds(maze, reading, options);
        if (guessed.trusted) {
            apply(guessed.rule, guessed.ends);
        }
        std::ranges::move(guessed.notes, std::back_inserter(file.notes));
        guess = std::move(guessed.ends);
    }
    if (!reading.goalKinds.empty()) {
        maze.setGoals({});
        file.goalRule = EndpointRule::None;
        if (options.goals.empty() && !options.farthest) {
            file.notes.push_back(
                fmt::format("the marks at {} and {} differ, and either may be the goal",
                            toString(reading.goalKinds[0][0]), toString(reading.goalKinds[1][0])));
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
    if (!maze.hasEndpoints()) {
        file.endpointChoices = endpointChoicesFor(maze, reading, guess, options);
    }
    return file;
}

} // namespace clew
