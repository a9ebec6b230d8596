#pragma once

#include "check/judge/Task.h"
#include "check/run/Recording.h"

namespace clew {

/// How to get a cell from an item in a container.
struct Numbering {
    std::size_t rowAt = 0; ///< The indexes of the row and the column in an item's numbers.
    std::size_t colAt = 1;
    int first = 0; ///< The number of the first row and column: 0 or 1.
    int base = 0;  ///< If it is not 0, the item is one number: row * base + col.

    /// The cell may lie outside the maze.
    std::optional<Cell> cellOf(const Recording::Event& event) const;
};

/// The container that drives a search or a carving.
struct Frontier {
    std::size_t container = 0;
    std::optional<Numbering> numbering; ///< Empty if Clew cannot get cells from the items.
    bool hasTakes = false;

    bool holds(const Recording::Event& event) const
    {
        return event.usesContainer() && event.container == container;
    }
};

/// Finds the frontier from what the program does, and never from which choice would pass. A
/// frontier gets new items after it has been read, while a list of neighbours is filled first. A
/// stack or a queue is preferred to recursion. The items must match the cells that the program
/// marks, paints or opens.
std::optional<Frontier> frontierOf(const Recording& seen, const Maze& maze);

/// Reports a container that is emptied from the wrong end, whatever its class is. Depth-first
/// search must take the newest item, and breadth-first search the oldest.
std::optional<Failure> wrongEndOf(const Frontier& frontier, const Recording& seen, SearchKind kind);

} // namespace clew
