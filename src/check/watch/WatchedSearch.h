#pragma once

#include "check/judge/Examiner.h"
#include "check/watch/Tape.h"

namespace clew {

/// One of a program's containers, taken as the frontier of a search of the maze that Clew wrote.
struct WatchedSearch {
    std::vector<std::string> names; ///< The program may know it by several.
    std::string function;
    std::string path; ///< How an entry gives its cell.
    Axes axes;
    bool isCalls = false;
    int depth = 0;

    /// Each step's `event` is its clock on the tape.
    std::vector<PlacedStep> steps;
    /// Nothing if it never held two cells, and so could be a stack or a queue.
    std::optional<SearchKind> kind;
    bool byPriority = false; ///< It gave back neither its newest nor its oldest entry.
    bool isWhole = true;     ///< The recorder kept all its changes.
    /// The cells that it reached by open ways, less what no search would do.
    int fit = 0;

    /// "`queue` in solve()", or "the calls of solve()".
    std::string title() const;
    /// `name` may be "queue", "self.queue" or "solve.queue".
    bool isCalled(std::string_view name) const;
};

/// Every way to read a container as a search that begins at the maze's start, the best fit first.
std::vector<WatchedSearch> searchesOn(const Tape& tape, const Maze& maze);

/// Those of them that are worth showing, each once. A route or a list of marks is no search.
/// The one with the title `named` comes first.
std::vector<WatchedSearch> proposedSearches(std::vector<WatchedSearch> searches,
                                            const std::string& named = "");

} // namespace clew
