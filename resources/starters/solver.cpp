// A maze solver for Clew. Write your search in solve(), and then check it:
//
//     c++ -std=c++17 -o solver solver.cpp
//     clew check dfs -- ./solver      (or bfs, if your search uses a queue)

#include <iostream>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <vector>

/// Rows and columns count from 0 at the top left.
struct Cell {
    int row = 0;
    int col = 0;

    bool operator==(Cell other) const { return row == other.row && col == other.col; }
    bool operator!=(Cell other) const { return !(*this == other); }
    bool operator<(Cell other) const
    {
        return row != other.row ? row < other.row : col < other.col;
    }
};

/// The maze that Clew sends on standard input.
struct Maze {
    int rows = 0;
    int cols = 0;
    Cell start;
    Cell goal;
    std::vector<std::string> openSides;

    explicit Maze(std::istream& in)
    {
        in >> rows >> cols >> start.row >> start.col >> goal.row >> goal.col;
        openSides.resize(rows * cols);
        for (std::string& word : openSides) {
            in >> word;
        }
    }

    /// The neighbours with no wall between them and this cell: north, south, east, west.
    std::vector<Cell> neighbours(Cell cell) const
    {
        std::vector<Cell> cells;
        for (const char side : openSides[cell.row * cols + cell.col]) {
            if (side != '-') {
                cells.push_back({cell.row + (side == 'S') - (side == 'N'),
                                 cell.col + (side == 'E') - (side == 'W')});
            }
        }
        return cells;
    }
};

/// Tells Clew that you have changed your stack or queue, and at which line. std::endl sends the
/// step at once, so it arrives even if your program then crashes.
void report(const std::string& action, Cell cell, const char* file = __builtin_FILE(),
            int line = __builtin_LINE())
{
    std::cout << "at " << file << ':' << line << '\n';
    std::cout << action << ' ' << cell.row << ' ' << cell.col << std::endl;
}

/// Searches from maze.start until it finds maze.goal or runs out of cells.
///
/// Call report("push", cell) for every cell that you put in your stack or queue, the start too, and
/// report("pop", cell) for every cell that you take out. Whatever else you print is shown beside
/// that step in Clew's window.
void solve(const Maze& maze)
{
    // Your search goes here.
}

int main()
{
    solve(Maze(std::cin));
}
