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

/// From the bottom left to the one, two or four centre cells.
Endpoints micromouseEndpoints(Size size);

/// The endpoints that the reader would guess for a drawing of this thin-walled maze without marks.
Endpoints unmarkedEndpoints(const Maze& maze);

/// The same for a block grid.
Endpoints unmarkedBlockEndpoints(const Maze& maze);

/// Whether a block grid's corners are outside its outer wall, so that a route between them would go
/// around the maze.
bool standsInMargin(const Maze& maze);

/// Moves, swaps and opens the endpoints as the flags ask. Throws Error if a flag names no floor
/// cell.
void applyEndpointFlags(MazeFile& file, const ReadOptions& options);

/// Places the endpoints by the rules in docs/formats.md. Throws Error if a flag names a wall, or a
/// cell outside the maze.
MazeFile withEndpoints(Reading reading, const ReadOptions& options);

} // namespace clew
