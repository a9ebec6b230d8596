#include "formats/Writers.h"

#include <fmt/core.h>

#include <iterator>

namespace clew {

void writeNum(const Maze& maze, Output& output, const WriteOptions& options)
{
    std::string lines;
    for (int x = 0; x < maze.cols(); ++x) {
        lines.clear();
        for (int y = 0; y < maze.rows(); ++y) {
            lines += std::to_string(x) + ' ' + std::to_string(y);
            for (const Direction side :
                 {Direction::North, Direction::East, Direction::South, Direction::West}) {
                lines += maze.isOpen({maze.rows() - 1 - y, x}, side) ? " 0" : " 1";
            }
            lines += '\n';
        }
        output.write(lines);
        options.progress(static_cast<double>(x) / maze.cols());
    }
}

} // namespace clew
