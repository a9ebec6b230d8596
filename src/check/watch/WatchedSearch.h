#pragma once

#include "check/judge/Examiner.h"
#include "check/watch/Tape.h"

namespace clew {

/// One of a program's containers, read as the frontier of a search of Clew's test maze.
struct WatchedSearch {
    std::vector<std::string> names; ///< The container may have several names.
    std::string function;
    std::string path; ///< Where the cell is in an entry, such as ".state".
    Axes axes;
    bool isCalls = false;
    int depth = 0;

    /// Each step's `event` is its clock on the tape.
    std::vector<PlacedStep> steps;
    /// Nothing if it never held two cells, and so could be a stack or a queue.
    std::optional<SearchKind> kind;
    bool byPriority = false; ///< It gave back neither its newest nor its oldest entry.
    bool isWhole = true;     ///< The recorder kept all its changes.
    /// A score: the floor cells reached from a neighbour, minus steps that no search would take.
    int fit = 0;

    /// "`queue` in solve()", or "the calls of solve()".
    std::string title() const;
    /// `name` may be "queue", "self.queue" or "solve.queue".
    bool isCalled(std::string_view name) const;
};

/// Every way to read a container as a search that begins at the maze's start, the best fit first.
std::vector<WatchedSearch> searchesOn(const Tape& tape, const Maze& maze);

/// The searches that are worth showing, without repeats, routes or lists of visited cells. The one
/// with the title `named` comes first.
std::vector<WatchedSearch> proposedSearches(std::vector<WatchedSearch> searches,
                                            const std::string& named = "");

} // namespace clew
