#pragma once

#include "formats/Read.h"

namespace clew {

struct Reading;

struct Endpoints {
    std::optional<Cell> start;
    std::vector<Cell> goals; ///< In reading order.

    bool operator==(const Endpoints&) const = default;
};

Endpoints endpointsOf(const Maze& maze);

/// Moves, swaps and opens the endpoints as the flags ask. Throws Error if one is not on floor.
void applyEndpointFlags(MazeFile& file, const ReadOptions& options);

/// Places the endpoints by the rules in docs/formats.md. Throws Error if one is not on floor.
MazeFile withEndpoints(Reading reading, const ReadOptions& options);

} // namespace clew
