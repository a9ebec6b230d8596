#pragma once

#include "check/judge/Examiner.h"
#include "check/run/Recording.h"

namespace clew {

struct ReplayedCarving {
    Cell root;
    std::vector<PlacedStep> steps; ///< Up to the first mistake.
    /// The fault is NotDepthFirst if the finished maze is needed to name the exact fault.
    std::optional<Failure> mistake;
    Statement blamed; ///< The statement that made the mistake.
};

/// Turns the walls that a generator opens into the steps of the backtracker.
ReplayedCarving replayCarving(const Recording& seen, const Maze& maze);

} // namespace clew
