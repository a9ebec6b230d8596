#include "check/judge/JudgedDrawing.h"

#include "check/judge/Printout.h"
#include "formats/drawing/LastDrawing.h"
#include "text/PlainText.h"
#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// A fault, and the side of its cell at which it is drawn; none for the cell's middle.
struct Blot {
    Failure failure;
    std::optional<Direction> side;
};

std::optional<Blot> wrongWallIn(const Maze& drawn, const Maze& maze, const DrawingDemands& demands)
{
    for (const Cell cell : cellsOf(maze)) {
        for (const Direction side : compass) {
            const bool isEntrance = cell == maze.start() && side == Direction::West;
            const bool isExit = maze.isGoal(cell) && side == Direction::East;
            const bool isOpen = isEntrance || isExit || maze.passages(cell).has(side);
            if (drawn.isOpen(cell, side) == isOpen || (isExit && !demands.needsExitGap)) {
                continue;
            }
            const std::string where =
                fmt::format("on the {} side of {}", nameOf(side), toString(cell));
            if (maze.contains(neighbour(cell, side))) {
                return Blot{
                    {Fault::Wall,
                     fmt::format("The drawing has {} {}, but your maze has {} there.",
                                 isOpen ? "a wall" : "no wall", where, isOpen ? "none" : "one"),
                     cell},
                    side};
            }
            return Blot{{Fault::Opening,
                         isOpen
                             ? fmt::format("The drawing has no gap for the {}, {}.",
                                           isEntrance ? "entrance" : "exit", where)
                             : fmt::format("The drawing has a gap in the outer wall {}, which is "
                                           "neither the entrance nor the exit.",
                                           where),
                         cell},
                        side};
        }
    }
    return std::nullopt;
}

std::optional<Blot> wrongStarIn(const Drawing& drawing, const DrawingDemands& demands)
{
    CellMap<bool> starred(drawing.maze);
    CellMap<bool> allowed(drawing.maze);
    for (const Cell cell : drawing.stars) {
        starred[cell] = true;
    }
    for (const Cell cell : demands.mayStar) {
        allowed[cell] = true;
    }
    for (const Cell cell : demands.starred) {
        allowed[cell] = true;
        if (!starred[cell]) {
            return Blot{{Fault::Stars,
                         fmt::format("The drawing has no star in {}, which the search visited.",
                                     toString(cell)),
                         cell}};
        }
    }
    for (const Cell cell : drawing.stars) {
        if (!allowed[cell]) {
            return Blot{
                {Fault::Stars,
                 fmt::format("The drawing has a star in {}, which the search did not visit.",
                             toString(cell)),
                 cell}};
        }
    }
    return std::nullopt;
}

/// The statement that printed a cell's side or middle, if cells are as wide as the lab's.
Statement whoPrinted(const Blot& blot, int topLine, std::span<const Deed> ink)
{
    const Cell offset = blot.side ? unitSteps[ordinal(*blot.side)] : Cell{};
    const int wantedLine = topLine + 2 * blot.failure.cell->row + 1 + offset.row;
    const int wantedColumn = 4 * blot.failure.cell->col + 2 + 2 * offset.col;
    Statement last;
    int line = 1;
    int column = 0;
    for (const Deed& deed : ink) {
        for (const char letter : deed.text) {
            last = deed.statement;
            column += letter == '\t' ? 4 - column % 4 : 1;
            if (line == wantedLine && (column > wantedColumn || letter == '\n')) {
                return last;
            }
            if (letter == '\n') {
                ++line;
                column = 0;
            }
        }
    }
    return last;
}

/// The last drawing of this size that is laid out as the lab's is. Knowing the size settles what
/// tabs and nearby text leave open to the reader of any drawing.
std::optional<Drawing> drawingAsTaught(const std::string& printed, Size size, std::size_t tabStop)
{
    Text text = decoded(printed);
    removeColourCodes(text);
    std::vector<Text> lines(1);
    for (const char32_t symbol : text) {
        Text& line = lines.back();
        if (symbol == U'\n') {
            lines.emplace_back();
        } else if (symbol == U'\t') {
            line.append(tabStop - line.size() % tabStop, U' ');
        } else {
            line += symbol == U'\0' ? U' ' : symbol;
        }
    }
    for (int top = static_cast<int>(lines.size()) - 2 * size.rows - 1; top >= 0; --top) {
        const std::size_t indent = lines[static_cast<std::size_t>(top)].find_first_not_of(U' ');
        const auto symbolAt = [&](int row, int column) {
            const Text& line = lines[static_cast<std::size_t>(top) + static_cast<std::size_t>(row)];
            const std::size_t place = indent + static_cast<std::size_t>(column);
            return indent != Text::npos && place < line.size() ? line[place] : U' ';
        };
        const int width = 4 * size.cols;
        const auto isOuterWall = [&](int row) {
            return symbolAt(row, 2) != U' ' && symbolAt(row, 2) == symbolAt(row, width - 2) &&
                   symbolAt(row, 2) == symbolAt(row, 1) && symbolAt(row, width + 2) == U' ';
        };
        if (!isOuterWall(0) || !isOuterWall(2 * size.rows)) {
            continue;
        }
        Drawing drawing{Maze(size), {}, top + 1};
        for (const Cell cell : cellsOf(drawing.maze)) {
            const Cell middle{2 * cell.row + 1, 4 * cell.col + 2};
            for (const Direction side : compass) {
                const Cell offset = unitSteps[ordinal(side)];
                if (symbolAt(middle.row + offset.row, middle.col + 2 * offset.col) == U' ') {
                    drawing.maze.open(cell, side);
                }
            }
            if (symbolAt(middle.row, middle.col) != U' ') {
                drawing.stars.push_back(cell);
            }
        }
        return drawing;
    }
    return std::nullopt;
}

std::optional<Failure> faultInInk(const Maze& maze, const DrawingDemands& demands,
                                  const Observation& seen, const Observer& observer)
{
    std::string text;
    for (const Deed& deed : seen.ink) {
        text += deed.text;
    }
    const LabMethod* printer = observer.method("printMaze");
    const Statement whole = printer != nullptr ? printer->statement : Statement();
    const auto blotIn = [&](const Drawing& drawing) {
        const auto blot = wrongWallIn(drawing.maze, maze, demands);
        return blot ? blot : wrongStarIn(drawing, demands);
    };
    std::optional<Drawing> likeliest;
    for (const std::size_t tabStop : {4U, 8U}) {
        if (auto drawing = drawingAsTaught(text, maze.size(), tabStop)) {
            if (!blotIn(*drawing)) {
                return std::nullopt;
            }
            likeliest = likeliest ? likeliest : drawing;
        }
    }
    const FoundDrawings found = findLastDrawing(text);
    const bool isRead = !found.lastProblem && !found.drawings.empty();
    if (isRead && found.drawings.back().maze.size() == maze.size()) {
        likeliest = found.drawings.back();
    }
    if (likeliest) {
        const auto blot = blotIn(*likeliest);
        return blot ? std::optional(observer.blaming(whoPrinted(*blot, likeliest->line, seen.ink),
                                                     blot->failure))
                    : std::nullopt;
    }
    if (isRead) {
        return observer.blaming(
            whole,
            {Fault::WrongSize,
             fmt::format("printMaze() draws {} cells, but your maze is {}.",
                         toString(found.drawings.back().maze.size()), toString(maze.size()))});
    }
    const auto& problem = found.lastProblem;
    const std::string where =
        problem && problem->line > 0 ? fmt::format("in its line {}, ", problem->line) : "";
    return observer.blaming(
        whole, {Fault::NoMaze,
                problem ? fmt::format("What printMaze() prints cannot be read as a maze: {}{}.",
                                      where, plainLine(problem->cause))
                        : "printMaze() prints no drawing of a maze."});
}

} // namespace

StudentRun judgeDrawing(const Maze& maze, const DrawingDemands& demands, const Observation& seen,
                        const Observer& observer)
{
    StudentRun attempt = attemptWith(maze, {.end = seen.end, .ink = seen.ink}, observer, {});
    StudentRun& run = attempt;
    run.work = StudentRun::Work::Showing;
    run.failure = mishapIn(seen, observer);
    if (!run.failure) {
        run.failure = faultInInk(maze, demands, seen, observer);
    }
    attempt.idle = seen.end == Observation::End::Returned && seen.ink.empty();
    return attempt;
}

} // namespace clew
