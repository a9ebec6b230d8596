#include "check/labs/terminal/JudgedDrawing.h"

#include "check/judge/Printout.h"
#include "formats/drawing/LastDrawing.h"
#include "maze/Words.h"
#include "text/PlainText.h"
#include "text/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace clew {
namespace {

/// A fault, and the side of its cell at which it is drawn; none for the cell's middle.
struct DrawingError {
    Failure failure;
    std::optional<Direction> side;
};

std::optional<DrawingError> wrongWallIn(const Maze& drawn, const Maze& maze,
                                        const DrawingDemands& demands)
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
                return DrawingError{
                    {Fault::Wall,
                     fmt::format("The drawing has {} {}, but your maze has {} there.",
                                 isOpen ? "a wall" : "no wall", where, isOpen ? "none" : "one"),
                     cell},
                    side};
            }
            return DrawingError{
                {Fault::Opening,
                 isOpen ? fmt::format("The drawing has no gap for the {}, {}.",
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

std::optional<DrawingError> wrongStarIn(const Drawing& drawing, const DrawingDemands& demands)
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
            return DrawingError{
                {Fault::Stars,
                 fmt::format("The drawing has no star in {}, which the search visited.",
                             toString(cell)),
                 cell}};
        }
    }
    for (const Cell cell : drawing.stars) {
        if (!allowed[cell]) {
            return DrawingError{
                {Fault::Stars,
                 fmt::format("The drawing has a star in {}, which the search did not visit.",
                             toString(cell)),
                 cell}};
        }
    }
    return std::nullopt;
}

/// The statement that printed a cell's side or middle, if cells are as wide as the lab's.
Statement whoPrinted(const DrawingError& error, int topLine,
                     std::span<const Recording::Event> output)
{
    const Cell offset = error.side ? unitSteps[ordinal(*error.side)] : Cell{};
    const int wantedLine = topLine + 2 * error.failure.cell->row + 1 + offset.row;
    const int wantedColumn = 4 * error.failure.cell->col + 2 + 2 * offset.col;
    Statement last;
    int line = 1;
    int column = 0;
    for (const Recording::Event& event : output) {
        for (const char letter : event.text) {
            last = event.statement;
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

struct TaughtDrawing : Drawing {
    std::optional<int> longRow; ///< It has one more cell, outside the outer wall.
};

/// The last drawing of this size that is laid out as the lab's is. The size is known here, so
/// tabs and nearby text cannot confuse this reader as they can the general one.
std::optional<TaughtDrawing> drawingAsTaught(const std::string& printed, Size size,
                                             std::size_t tabStop)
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
                   symbolAt(row, 2) == symbolAt(row, 1) && symbolAt(row, 2) == symbolAt(row, 3) &&
                   symbolAt(row, width + 2) == U' ';
        };
        if (!isOuterWall(0) || !isOuterWall(2 * size.rows)) {
            continue;
        }
        TaughtDrawing drawing{{Maze(size), {}, top + 1}};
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
            if (!drawing.longRow && symbolAt(middle.row, width + 4) == U'|' &&
                symbolAt(0, width + 4) == U' ') {
                drawing.longRow = cell.row;
            }
        }
        return drawing;
    }
    return std::nullopt;
}

/// If a drawing in the hand-out's own symbols cannot be read, it is wrong, and not in a new style.
int linesInTaughtSymbols(const std::string& text)
{
    int count = 0;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        count +=
            line.find_first_not_of("|-+* \t") == line.npos && line.find_first_of("|-") != line.npos
                ? 1
                : 0;
    }
    return count;
}

} // namespace

std::string textOf(const Recording& seen)
{
    std::string text;
    for (const Recording::Event& event : seen.output) {
        text += event.text;
    }
    return text;
}

std::optional<Drawing> drawingIn(const std::string& text, Size size)
{
    const FoundDrawings found = findLastDrawing(text);
    if (!found.lastProblem && !found.drawings.empty() &&
        found.drawings.back().maze.size() == size) {
        return found.drawings.back();
    }
    const auto taught = drawingAsTaught(text, size, 4);
    return taught ? taught : drawingAsTaught(text, size, 8);
}

StudentRun judgeDrawing(const Maze& maze, const DrawingDemands& demands, const Recording& seen,
                        Statement printer)
{
    StudentRun run;
    run.work = StudentRun::Work::Showing;
    addEvidence(run, maze,
                {.end = seen.end,
                 .sources = seen.sources,
                 .output = seen.output,
                 .extra = seen.extra,
                 .inMaze = seen.inMaze});
    run.idle = seen.end == Recording::End::Returned && seen.output.empty();
    run.failure = seen.runError();
    const std::string text = textOf(seen);
    const auto errorIn = [&](const Drawing& drawing) {
        const auto error = wrongWallIn(drawing.maze, maze, demands);
        return error ? error : wrongStarIn(drawing, demands);
    };
    // How wide a tab is depends on the console. No width makes a wrong drawing show the right maze.
    for (const std::size_t tabStop : {4U, 8U}) {
        const auto drawing = drawingAsTaught(text, maze.size(), tabStop);
        if (!run.failure && drawing && drawing->longRow && !errorIn(*drawing)) {
            const Cell last{*drawing->longRow, maze.cols() - 1};
            run.failure = seen.blaming(
                printer,
                {Fault::WrongSize,
                 fmt::format("Row {} of the drawing goes on past the outer wall.", last.row),
                 last});
        }
        if (run.failure || (drawing && !errorIn(*drawing))) {
            return run;
        }
    }
    if (const auto drawing = drawingIn(text, maze.size())) {
        if (const auto error = errorIn(*drawing)) {
            run.failure =
                seen.blaming(whoPrinted(*error, drawing->line, seen.output), error->failure);
        }
        return run;
    }

    const FoundDrawings found = findLastDrawing(text);
    const auto lines = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
    if (text.empty() || lines <= maze.rows()) {
        run.failure = seen.blaming(
            printer,
            {Fault::NoMaze,
             text.empty() ? "printMaze() prints nothing."
                          : fmt::format("printMaze() prints {}, which is too few for {}.",
                                        counted(lines, "line"), counted(maze.rows(), "row"))});
    } else if (!found.lastProblem && !found.drawings.empty()) {
        run.failure =
            seen.blaming(printer, {Fault::WrongSize,
                                   fmt::format("printMaze() draws {} cells, but your maze is {}.",
                                               toString(found.drawings.back().maze.size()),
                                               toString(maze.size()))});
    } else if (linesInTaughtSymbols(text) > maze.rows()) {
        run.failure = seen.blaming(
            printer,
            {Fault::NoMaze,
             fmt::format("The walls that printMaze() prints do not line up into a maze of {}.",
                         toString(maze.size()))});
    } else {
        const auto& problem = found.lastProblem;
        run.review = fmt::format(
            "Clew cannot read what printMaze() prints for a maze of {} as a drawing{}{}. Compare "
            "it with the maze yourself.",
            toString(maze.size()),
            problem && problem->line > 0 ? fmt::format(", at its line {}", problem->line) : "",
            problem ? ": " + plainLine(problem->cause) : "");
    }
    return run;
}

} // namespace clew
