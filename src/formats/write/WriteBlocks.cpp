#include "formats/Endpoints.h"
#include "formats/write/Writers.h"

#include <algorithm>

namespace clew {
namespace {

/// Spaces at the edge of a grid get lost, so a maze that is not walled around has dots for a floor.
char floorSymbolFor(const Maze& maze)
{
    int open = 0;
    const Cell last = maze.size().lastCell();
    for (int row = 0; row <= last.row; ++row) {
        const int step = row == 0 || row == last.row ? 1 : std::max(last.col, 1);
        for (int col = 0; col <= last.col; col += step) {
            open += maze.isSolid(Cell{row, col}) ? 0 : 1;
        }
    }
    return open <= 2 && last.row >= 2 && last.col >= 2 ? ' ' : '.';
}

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
    const char floor = floorSymbolFor(maze);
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
    // A passage joins the stars on its two sides; a gap has a star if it is an endpoint's.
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

/// Respells the lines of a block grid as rows of 1 for a wall and 0 for floor.
class DigitRows : public Output {
public:
    struct Syntax {
        std::string_view first;
        std::string_view between;
        std::string_view last;
    };

    static void write(const Maze& maze, Output& output, const Progress& progress, Syntax syntax)
    {
        DigitRows rows(output, syntax);
        writeBlocks(maze, rows, {.progress = progress});
        output.write(syntax.last);
    }

    void write(std::string_view line) override
    {
        m_row = m_row.empty() ? m_syntax.first : m_syntax.between;
        for (const char symbol : line.substr(0, line.size() - 1)) {
            m_row += symbol == '#' ? "1," : "0,";
        }
        m_row.pop_back();
        m_output.write(m_row);
    }

private:
    DigitRows(Output& output, Syntax syntax) : m_output(output), m_syntax(syntax) {}

    Output& m_output;
    Syntax m_syntax;
    std::string m_row;
};

} // namespace

bool hasThinWalls(const Maze& maze)
{
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            const Cell cell{row, col};
            for (const Direction side : {Direction::South, Direction::East}) {
                if (!maze.isSolid(cell) && !maze.isSolid(neighbour(cell, side)) &&
                    !maze.passages(cell).has(side)) {
                    return true;
                }
            }
        }
    }
    return false;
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
    DigitRows::write(maze, output, options.progress, {"[\n  [", "],\n  [", "]\n]\n"});
}

void writeCsv(const Maze& maze, Output& output, const WriteOptions& options)
{
    DigitRows::write(maze, output, options.progress, {"", "\n", "\n"});
}

} // namespace clew
