#include "formats/Cells.h"
#include "formats/GuessedEnds.h"
#include "formats/write/Writers.h"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

/// Cell `col` of the row is at `first + col * step` in the line.
void markBlocks(std::string& line, const Maze& maze, int row, int first, int step)
{
    for (const Cell goal : std::ranges::equal_range(maze.goals(), row, {}, &Cell::row)) {
        line[first + goal.col * step] = 'G';
    }
    if (maze.hasStart() && maze.start().row == row) {
        line[first + maze.start().col * step] = 'S';
    }
}

void writeSymbolPerCell(const Maze& maze, Output& output, const WriteOptions& options)
{
    // Spaces at the edge of a grid get lost, so a maze without an outer wall has dots for a floor.
    const bool walled = floorAtEdges(maze).size() <= 2 && std::min(maze.rows(), maze.cols()) >= 3;
    const char floor = walled ? ' ' : '.';
    std::string line(maze.cols() + 1, '\n');
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            const Cell cell{row, col};
            line[col] = maze.isSolid(cell)                         ? '#'
                        : options.starred && options.starred(cell) ? '*'
                                                                   : floor;
        }
        markBlocks(line, maze, row, 0, 1);
        output.write(line);
        options.progress(static_cast<double>(row) / maze.rows());
    }
}

/// Every wall and every post becomes a cell of its own.
void writeWallsAsCells(const Maze& maze, Output& output, const WriteOptions& options)
{
    const std::size_t gaps = maze.gaps().size();
    const bool marked = gaps != 2 || endpointsOf(maze) != unmarkedEndpoints(maze);
    const char floor = gaps <= 2 ? ' ' : '.';
    const auto starred = [&](Cell cell) { return options.starred && options.starred(cell); };
    // A passage has a star if both its cells do. A gap has one if it shows a starred endpoint.
    const auto opening = [&](Cell from, Cell to) {
        if (!options.starred) {
            return floor;
        }
        if (maze.contains(from) && maze.contains(to)) {
            return starred(from) && starred(to) ? '*' : floor;
        }
        return !marked && starred(maze.contains(from) ? from : to) ? '*' : floor;
    };

    std::string line;
    for (int row = 0; row <= maze.rows(); ++row) {
        const RowSides sides(maze, row);
        line.assign(2 * maze.cols() + 1, '#') += '\n';
        for (int col = 0; col < maze.cols(); ++col) {
            line[2 * col + 1] = sides.northOpen(col) ? opening({row - 1, col}, {row, col}) : '#';
        }
        output.write(line);
        if (row == maze.rows()) {
            break;
        }
        for (int col = 0; col <= maze.cols(); ++col) {
            const Cell cell{row, col};
            line[2 * static_cast<std::size_t>(col)] =
                sides.westOpen(col) ? opening({row, col - 1}, cell) : '#';
            if (col < maze.cols()) {
                line[2 * col + 1] = maze.isSolid(cell) ? '#' : starred(cell) ? '*' : floor;
            }
        }
        if (marked) {
            markBlocks(line, maze, row, 1, 2);
        }
        output.write(line);
        options.progress(static_cast<double>(row) / maze.rows());
    }
}

/// Writes a block grid with 1 for a wall and 0 for floor. `before` comes before the first row, and
/// `between` before each of the others.
void writeDigits(const Maze& maze, Output& output, const Progress& progress,
                 std::string_view before, std::string_view between)
{
    ForwardedOutput rows([&](std::string_view line) {
        std::string row(std::exchange(before, between));
        for (const char symbol : line.substr(0, line.size() - 1)) {
            row += symbol == '#' ? "1," : "0,";
        }
        row.pop_back();
        output.write(row);
    });
    writeBlocks(maze, rows, {.progress = progress});
}

} // namespace

bool hasThinWalls(const Maze& maze)
{
    return std::ranges::any_of(everyCell(maze.size()), [&](Cell cell) {
        const auto isThin = [&](Direction side) {
            return !maze.isSolid(neighbour(cell, side)) && !maze.passages(cell).has(side);
        };
        return !maze.isSolid(cell) && (isThin(Direction::South) || isThin(Direction::East));
    });
}

void writeBlocks(const Maze& maze, Output& output, const WriteOptions& options)
{
    if (isBlockGrid(maze)) {
        writeSymbolPerCell(maze, output, options);
    } else {
        writeWallsAsCells(maze, output, options);
    }
}

void writeArray(const Maze& maze, Output& output, const WriteOptions& options)
{
    writeDigits(maze, output, options.progress, "[\n  [", "],\n  [");
    output.write("]\n]\n");
}

void writeCsv(const Maze& maze, Output& output, const WriteOptions& options)
{
    writeDigits(maze, output, options.progress, "", "\n");
    output.write("\n");
}

} // namespace clew
