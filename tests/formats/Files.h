#pragma once

#include "formats/Read.h"
#include "formats/Write.h"
#include "support/Drawn.h"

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

inline Maze labMaze()
{
    return drawn(R"(
        |---|---|---|
                    |
        |   |---|   |
        |       |   |
        |---|   |   |
        |       |
        |---|---|---|)");
}

} // namespace clew
