#pragma once

#include "algorithms/Request.h"
#include "check/protocol/Protocol.h"

namespace clew {

/// What a command line asks of the window, which knows nothing else of it. Whatever it leaves out,
/// the window remembers.
struct WindowRequest {
    MazeRequest maze;
    SearchRequest search;
    std::optional<SearchKind> check; ///< What `program` is to be run as, if there is one.
    std::vector<std::string> program;
    /// The maze's file, if the terminal has read it. Otherwise the window does, and shows any
    /// problem itself: a desktop's launcher has no terminal.
    std::optional<MazeFile> file;
    std::optional<Step> step;         ///< Where the search is to stand, paused.
    std::vector<std::string> lessons; ///< The files of a course to present.
    std::optional<std::string> lab;   ///< A student's lab, or a class of them, to check.
    std::string assignment;           ///< For that lab: a built-in name, a path, or nothing.
    bool practice = false;            ///< The user takes each step of the search.
    bool play = false;                ///< The user walks the maze.
};

} // namespace clew
