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

/// What a reader would make of a drawing of this thin-walled maze that has no marks.
Endpoints unmarkedEndpoints(const Maze& maze);

/// The same for a block grid.
Endpoints unmarkedBlockEndpoints(const Maze& maze);

/// Whether a block grid's corners lie outside its outer wall, so that a route between them would
/// run round it.
bool standsInMargin(const Maze& maze);

/// Moves and opens the endpoints as the flags ask. Throws Error for one that names no floor cell.
void applyEndpointFlags(MazeFile& file, const ReadOptions& options);

/// Applies the rules in docs/formats.md. Throws Error for a flag that names a wall or no cell.
MazeFile withEndpoints(Reading reading, const ReadOptions& options);

} // namespace clew
