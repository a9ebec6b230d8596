#pragma once

#include "trace/Timeline.h"

namespace clew {

/// One thing that happened to a cell.
struct Episode {
    enum class Kind { Pushed, Popped, Visited, WallChanged, Marked };

    Step step = 0;
    Kind kind = Kind::Marked;
    std::optional<Cell> other; ///< The cell that pushed it, or the one across the wall.

    bool operator==(const Episode&) const = default;
};

/// What happens to a cell in the steps that the timeline holds, past and future: the first `most`.
std::vector<Episode> storyOf(const Timeline& timeline, Cell cell, std::size_t most = 100);
/// The same from a copy of its chunks, which another thread may read while the timeline moves.
std::vector<Episode> storyOf(const std::deque<ChunkPtr>& chunks, const Grid& grid, Cell cell,
                             std::size_t most = 100);

} // namespace clew
