#pragma once

#include "formats/EndpointChoices.h"
#include "formats/Question.h"
#include "formats/write/Write.h"
#include "maze/Random.h"
#include "support/LabMaze.h"

#include <gmock/gmock.h>

namespace clew {

inline std::string written(const Maze& maze, std::string_view format,
                           const WriteOptions& options = {})
{
    StringOutput output;
    writeMaze(maze, formatNamed(format), output, options);
    return output.text();
}

/// The message with which the bytes are refused.
inline std::string refusalOf(std::string_view bytes, const ReadOptions& options = {},
                             const std::string& name = "maze.txt")
{
    try {
        return "read as " + std::string(readMaze(bytes, name, options).format->name);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

/// "3 x 5 from (1, 1) to (1, 3) in 2", or "asks" and the flags on offer, or the refusal.
inline std::string answerTo(std::string_view bytes, const ReadOptions& options = {})
{
    try {
        const MazeFile file = readMaze(bytes, "maze.txt", options);
        const Maze& maze = file.maze;
        if (const auto question = questionAbout(file, "maze.txt")) {
            return "asks " + flagsFor(question->choices());
        }
        std::string answer = toString(maze.size()) + " from " + toString(maze.start()) + " to ";
        for (const Cell goal : maze.goals()) {
            answer += toString(goal) + ' ';
        }
        const auto moves = fewestMoves(maze);
        return answer + "in " + (moves ? std::to_string(*moves) : "none");
    } catch (const Question& question) {
        return "asks " + flagsFor(question.choices());
    } catch (const Error& error) {
        return error.what();
    }
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline Cell someCell(Random& random, Size size)
{
    return {static_cast<int>(random.below(size.rows)), static_cast<int>(random.below(size.cols))};
}

/// A perfect maze with the labs' endpoints.
inline Maze perfectMaze(Random& random, Size size)
{
    Maze maze(size);
    for (std::vector<Cell> stack = {{0, 0}}; !stack.empty();) {
        std::vector<Direction> sides;
        for (const Direction side : compass) {
            const Cell next = neighbour(stack.back(), side);
            if (maze.contains(next) && maze.passages(next).empty()) {
                sides.push_back(side);
            }
        }
        if (sides.empty()) {
            stack.pop_back();
            continue;
        }
        const Direction side = sides[random.below(static_cast<std::uint32_t>(sides.size()))];
        maze.open(stack.back(), side);
        stack.push_back(neighbour(stack.back(), side));
    }
    maze.placeLabEndpoints();
    return maze;
}

/// One that may have loops, closed-off parts and moved endpoints.
inline Maze someMaze(Random& random, Size size)
{
    Maze maze = perfectMaze(random, size);
    for (unsigned changes = random.below(8); changes > 0; --changes) {
        const Cell cell = someCell(random, size);
        if (const Direction side = compass[random.below(4)]; maze.contains(neighbour(cell, side))) {
            maze.toggleWall(maze.grid().indexOf(cell), side);
        }
    }
    if (random.below(2) == 0) {
        maze.moveStart(someCell(random, size));
        maze.moveGoals({someCell(random, size), someCell(random, size)});
    }
    return maze;
}

} // namespace clew
