#pragma once

#include "formats/Endpoints.h"

namespace clew {

/// The length of the shortest route. Nothing if there is none, or an endpoint is missing or solid.
std::optional<std::int64_t> fewestMoves(const Maze& maze, const Endpoints& endpoints);
std::optional<std::int64_t> fewestMoves(const Maze& maze);

/// The likeliest choices for the endpoints that `maze` lacks. Each one gives a route. `guess` is
/// the endpoints that the gaps or the corners would have given.
std::vector<Choice> endpointChoicesFor(const Maze& maze, const Reading& reading,
                                       const Endpoints& guess, const ReadOptions& options);

} // namespace clew
