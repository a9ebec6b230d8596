#pragma once

#include "check/judge/Task.h"
#include "check/run/Recording.h"

namespace clew {

/// How the items in a container name cells.
struct Numbering {
    std::size_t rowAt = 0; ///< The places of the row and the column among an item's numbers.
    std::size_t colAt = 1;
    int first = 0; ///< What the top row and the left column are called.
    int base = 0;  ///< If it is not 0, the item is one number: row * base + col.

    /// The cell may lie outside the maze.
    std::optional<Cell> cellOf(const Recording::Event& event) const;
};

/// The container that drives a search or a carving.
struct Frontier {
    std::size_t container = 0;
    std::optional<Numbering> numbering; ///< Nothing if its items do not show their cells.
    bool hasTakes = false;

    bool holds(const Recording::Event& event) const
    {
        return event.usesContainer() && event.container == container;
    }
};

/// Goes by what the program does, and never by whether the result would pass. A frontier is read,
/// and then given more; a helper's list of neighbours is filled first. A stack or a queue comes
/// before recursion. Its items name the cells that the program marks, paints or opens.
std::optional<Frontier> frontierOf(const Recording& seen, const Maze& maze);

/// A container is known by how it behaves, and not by its class: a depth-first one must give back
/// its newest item, and a breadth-first one its oldest.
std::optional<Failure> wrongEndOf(const Frontier& frontier, const Recording& seen, SearchKind kind);

} // namespace clew
