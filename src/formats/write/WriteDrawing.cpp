#include "formats/Cells.h"
#include "formats/GuessedEnds.h"
#include "formats/write/Writers.h"

#include <algorithm>
#include <array>

namespace clew {
namespace {

/// Draws cells three characters wide between posts, a line of walls and then a line of cells.
class DrawingWriter {
public:
    DrawingWriter(const Maze& maze, const WriteOptions& options, const Endpoints& unmarked)
        : m_maze(maze), m_options(options),
          m_marked(endpointsOf(maze) != unmarked || looksCutShort(maze)),
          m_line(static_cast<std::size_t>(maze.cols()) * 4 + 2, '\n')
    {
    }

    void write(Output& output, const std::function<std::string_view(int row)>& walls,
               const std::function<std::string_view(int row)>& cells)
    {
        for (int row = 0; row < m_maze.rows(); ++row) {
            output.write(walls(row));
            output.write(cells(row));
            m_options.progress(static_cast<double>(row) / m_maze.rows());
        }
        output.write(walls(m_maze.rows()));
    }

    void writeAscii(Output& output, char post)
    {
        write(
            output, [&](int row) { return wallsAbove(row, post); },
            [&](int row) { return cellsOf(row); });
    }

    std::string_view wallsAbove(int row, char post)
    {
        const RowSides sides(m_maze, row);
        const std::array<std::array<char, 4>, 2> pieces = {
            {{post, '-', '-', '-'}, {post, ' ', ' ', ' '}}};
        char* place = m_line.data();
        for (int col = 0, cols = m_maze.cols(); col < cols; ++col) {
            place = std::copy_n(pieces[sides.northOpen(col) ? 1 : 0].data(), 4, place);
        }
        *place = post;
        return m_line;
    }

    std::string_view cellsOf(int row)
    {
        const RowSides sides(m_maze, row);
        const int cols = m_maze.cols();
        char* place = m_line.data();
        for (int col = 0; col < cols; ++col) {
            place = std::copy_n(sides.westOpen(col) ? "    " : "|   ", 4, place);
        }
        *place = sides.westOpen(cols) ? ' ' : '|';
        if (m_options.starred) {
            for (int col = 0; col < cols; ++col) {
                middleOf(col)[0] = m_options.starred({row, col}) ? '*' : ' ';
            }
        }
        if (m_marked) {
            markEndpoints(row);
        }
        return m_line;
    }

private:
    char* middleOf(int col) { return &m_line[static_cast<std::size_t>(col) * 4 + 2]; }

    void markEndpoints(int row)
    {
        for (const Cell goal : std::ranges::equal_range(m_maze.goals(), row, {}, &Cell::row)) {
            mark(goal.col, 'G');
        }
        if (m_maze.hasStart() && m_maze.start().row == row) {
            mark(m_maze.start().col, 'S');
        }
    }

    /// Puts the letter in the cell's middle, and moves the old content aside: " S*" or "*SG".
    void mark(int col, char letter)
    {
        char* middle = middleOf(col);
        middle[-1] = middle[1];
        middle[1] = middle[0];
        middle[0] = letter;
    }

    const Maze& m_maze;
    const WriteOptions& m_options;
    bool m_marked;
    std::string m_line;
};

void appendBoxWalls(std::string& line, const Maze& maze, int row)
{
    // Indexed by the walls that meet at the post, as the bits of Sides.
    constexpr std::array<std::string_view, 16> posts = {"·", "╵", "╷", "│", "╶", "└", "┌", "├",
                                                        "╴", "┘", "┐", "┤", "─", "┴", "┬", "┼"};
    const RowSides above(maze, row - 1);
    const RowSides below(maze, row);
    for (int col = 0; col <= maze.cols(); ++col) {
        const bool north = row > 0 && !above.westOpen(col);
        const bool south = row < maze.rows() && !below.westOpen(col);
        const bool east = col < maze.cols() && !below.northOpen(col);
        const bool west = col > 0 && !below.northOpen(col - 1);
        line += posts[(north ? 1 : 0) + (south ? 2 : 0) + (east ? 4 : 0) + (west ? 8 : 0)];
        line += col == maze.cols() ? "\n" : east ? "───" : "   ";
    }
}

} // namespace

void writeLab(const Maze& maze, Output& output, const WriteOptions& options)
{
    DrawingWriter(maze, options, unmarkedEndpoints(maze)).writeAscii(output, '|');
}

void writePlus(const Maze& maze, Output& output, const WriteOptions& options)
{
    DrawingWriter(maze, options, unmarkedEndpoints(maze)).writeAscii(output, '+');
}

void writeMicromouse(const Maze& maze, Output& output, const WriteOptions& options)
{
    DrawingWriter(maze, options, micromouseEndpoints(maze.size())).writeAscii(output, 'o');
}

void writeUnicode(const Maze& maze, Output& output, const WriteOptions& options)
{
    DrawingWriter writer(maze, options, unmarkedEndpoints(maze));
    std::string line;
    const auto walls = [&](int row) -> std::string_view {
        line.clear();
        appendBoxWalls(line, maze, row);
        return line;
    };
    const auto cells = [&](int row) -> std::string_view {
        line.clear();
        for (const char symbol : writer.cellsOf(row)) {
            if (symbol == '|') {
                line += "│";
            } else {
                line += symbol;
            }
        }
        return line;
    };
    writer.write(output, walls, cells);
}

} // namespace clew
