#pragma once

#include "maze/Error.h"

#include <string>

namespace clew {

/// The message of the Error that `action` throws, so that a test can say which one it expects:
///
///     EXPECT_EQ(errorOf([&] { solve(maze, solver); }), "this maze has no start yet");
template <typename Action>
std::string errorOf(Action action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace clew
