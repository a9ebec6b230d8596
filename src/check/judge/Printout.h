#pragma once

#include "check/judge/Fault.h"
#include "check/judge/MazeCells.h"

namespace clew {

/// Where a course puts the entrance and the exit. By default they are the first and the last cell.
struct LabEndpoints {
    std::optional<Cell> start;
    std::optional<Cell> goal;
};

/// The options for judging a printout.
struct PrintoutRules {
    LabEndpoints endpoints;
    bool anyEnds = false;   ///< The entrance and the exit are wherever the outer wall is open.
    bool wallsOnly = false; ///< Stars are neither required nor judged.
};

/// A maze as a program for the terminal lab drew it.
struct Printout {
    /// Throws Error if an endpoint lies outside the drawing.
    Printout(Maze drawn, const std::vector<Cell>& starredCells, const LabEndpoints& endpoints);

    Maze maze; ///< With its gaps, its start and one goal.
    CellMap<bool> starred;
    bool hasStars = false;
};

/// Every fault of a printout, in the order of the lab's parts: the walls, then the stars.
std::vector<Failure> faultsOf(const Printout& printout);

/// A failure if the backtracker could not have carved this perfect maze from its start.
std::optional<Failure> carvingFault(const Maze& maze);

/// A failure if no breadth-first search, in any neighbour order, visits exactly the starred cells.
std::optional<Failure> starsFault(const Printout& printout);

} // namespace clew
