#include "support/Drawn.h"

#include <algorithm>
#include <ostream>
#include <sstream>

namespace clew {
namespace {

std::vector<std::string> linesOf(std::string_view text)
{
    std::istringstream stream{std::string(text)};
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace

std::string dedented(std::string_view text)
{
    const auto lines = linesOf(text.substr(text.starts_with('\n') ? 1 : 0));
    std::size_t indent = std::string::npos;
    for (const std::string& line : lines) {
        indent = std::min(indent, line.find_first_not_of(' '));
    }
    std::string result;
    for (const std::string& line : lines) {
        result += line.substr(std::min(indent, line.size())) + '\n';
    }
    return result;
}

Maze drawn(std::string_view drawing)
{
    const auto lines = linesOf(dedented(drawing));
    Maze maze({static_cast<int>(lines.size() / 2), static_cast<int>(lines[0].size() / 4)});
    const auto at = [&](int y, int x) {
        const std::string& line = lines.at(y);
        return x < std::ssize(line) ? line[x] : ' ';
    };
    std::vector<Cell> goals;
    maze.setStart(Cell{0, 0});
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            const Cell cell{row, col};
            for (const Direction side : compass) {
                const Cell beyond = neighbour(cell, side);
                if (at(row + beyond.row + 1, 2 * (col + beyond.col) + 2) == ' ') {
                    maze.open(cell, side);
                }
            }
            const char mark = at(2 * row + 1, 4 * col + 2);
            if (mark == 'S') {
                maze.setStart(cell);
            } else if (mark == 'G') {
                goals.push_back(cell);
            } else if (mark == '#') {
                maze.setGround(cell, Ground::Solid);
            } else if (mark >= '1' && mark <= '9') {
                maze.setCost(cell, mark - '0');
            }
        }
    }
    maze.setGoals(goals.empty() ? std::vector{maze.size().lastCell()} : goals);
    return maze;
}

void PrintTo(const Cell& cell, std::ostream* out)
{
    *out << toString(cell);
}

void PrintTo(const Size& size, std::ostream* out)
{
    *out << toString(size);
}

void PrintTo(const Maze& maze, std::ostream* out)
{
    *out << toString(maze.size()) << (maze.hasStart() ? " from " + toString(maze.start()) : "");
    for (const Cell goal : maze.goals()) {
        *out << " to " << toString(goal);
    }
    for (int row = 0; row < std::min(maze.rows(), 40); ++row) {
        *out << '\n';
        for (int col = 0; col < std::min(maze.cols(), 80); ++col) {
            const Cell cell{row, col};
            constexpr std::string_view digits = "0123456789ABCDEF";
            const unsigned bits = maze.openSides(cell).bits();
            *out << digits.substr(bits / 16, maze.isSquare() ? 0 : 1)
                 << (maze.isSolid(cell) ? '#' : digits[bits % 16]);
        }
    }
}

} // namespace clew
