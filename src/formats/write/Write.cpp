#include "formats/write/Write.h"

#include "formats/Endpoints.h"
#include "formats/write/Writers.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {

const Format& defaultFormatFor(const Maze& maze)
{
    return formatNamed(maze.hasSolidCells() ? "blocks" : "lab");
}

std::vector<std::string> leftOut(const Maze& maze, const Format& format, const LessonLines& lesson)
{
    std::vector<std::string> lost;
    if (!format.holds.endpoints) {
        if (maze.hasEndpoints() && endpointsOf(maze) != micromouseEndpoints(maze.size())) {
            lost.emplace_back(maze.goals().size() == 1 ? "the start and the goal"
                                                       : "the start and the goals");
        }
    } else if (format.write == writeBlocks && maze.hasStart() && maze.isGoal(maze.start())) {
        lost.emplace_back("the goal that is on the start");
    }
    if (maze.hasSolidCells() && !format.holds.solidCells) {
        lost.emplace_back("the solid cells (they become walled-in floor)");
    }
    if (maze.hasCosts() && !format.holds.costs) {
        lost.emplace_back("the costs");
    }
    if (!lesson.empty() && format.write != writeClew) {
        lost.emplace_back("the lesson");
    }
    return lost;
}

void writeMaze(const Maze& maze, const Format& format, Output& output, const WriteOptions& options)
{
    if (!format.canWrite()) {
        std::vector<std::string> names;
        for (const Format& other : formats()) {
            if (other.canWrite()) {
                names.emplace_back(other.name);
            }
        }
        throw Error(fmt::format("Clew reads the format '{}' but does not write it; choose {}",
                                format.name, listed(names, "or")));
    }
    format.write(maze, output, options);
}

} // namespace clew
