#include "formats/Endpoints.h"

#include "formats/Readers.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

Endpoints gapEndpoints(const Maze& maze)
{
    const std::vector<Gap> gaps = maze.gaps();
    if (gaps.size() != 2) {
        return {};
    }
    return {gaps[0].cell, {gaps[1].cell}};
}

Endpoints cornerEndpoints(const Maze& maze)
{
    const Cell last = maze.size().lastCell();
    if (maze.isSolid(Cell{0, 0}) || maze.isSolid(last)) {
        return {};
    }
    return {Cell{0, 0}, {last}};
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
    case EndpointRule::Gaps:
        return "the two gaps in the outer wall";
    case EndpointRule::Corners:
        return "the top-left and bottom-right corners";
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
    const Endpoints gaps = gapEndpoints(maze);
    return gaps.start ? gaps : cornerEndpoints(maze);
}

MazeFile withEndpoints(Reading reading, const ReadOptions& options)
{
    MazeFile file{.maze = std::move(reading.maze),
                  .format = &formatNamed(reading.format),
                  .recipe = std::move(reading.recipe),
                  .notes = std::move(reading.notes)};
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
    apply(
        reading.givenBy,
        {reading.starts.empty() ? std::nullopt : std::optional(reading.starts[0]), reading.goals});
    if (options.start) {
        maze.moveStart(*options.start);
        file.startRule = EndpointRule::Flags;
    }
    if (!options.goals.empty()) {
        maze.moveGoals(options.goals);
        file.goalRule = EndpointRule::Flags;
    }
    return file;
}

} // namespace clew
