#pragma once

#include "maze/Direction.h"

#include <vector>

namespace clew {

enum class Outcome {
    Solved,
    NoRoute,
    GaveUp, ///< The solver stopped without knowing whether there is a route.
};

struct Solution {
    Outcome outcome = Outcome::NoRoute;
    std::vector<Side> route; ///< From the start, as for cellsAlong(). It enters no cell twice.
    std::int64_t cost = 0;   ///< Of the cells entered.
    std::int64_t visited = 0;
    std::int64_t peakFrontier = 0; ///< The most entries that its stack or queue held.
    /// The route's length in a Replay, which leaves `route` empty to save memory.
    std::int64_t unlistedMoves = 0;

    bool solved() const { return outcome == Outcome::Solved; }
    std::int64_t moves() const { return std::ssize(route) + unlistedMoves; }

    bool operator==(const Solution&) const = default;
};

} // namespace clew
