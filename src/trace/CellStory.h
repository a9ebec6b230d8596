#pragma once

#include "trace/Timeline.h"

namespace clew {

/// One thing that happened to a cell.
struct CellChange {
    enum class Kind { Pushed, Popped, Visited, WallChanged, Muddied, Marked };

    Step step = 0;
    Kind kind = Kind::Marked;
    Mark mark = Mark::None;    ///< Afterwards.
    std::optional<Cell> other; ///< The cell that pushed it, or the one across the wall.
    Key key = 0;               ///< The key with which it was pushed or popped.

    bool operator==(const CellChange&) const = default;
};

/// What happens to a cell in all of a timeline's steps, past and future. It keeps its own
/// references to the steps, so another thread may call tell() while the timeline moves.
class CellStory {
public:
    CellStory(const Timeline& timeline, Cell cell);

    /// The first `most` changes.
    std::vector<CellChange> tell(std::size_t most = 100) const;

private:
    /// Calls `visit(step, event)` for the cell's events and each change of lane, until it returns
    /// false.
    template <typename Visit>
    void forEachEvent(Visit visit) const;

    std::deque<ChunkPtr> m_chunks;
    PerSide<Cell> m_neighbours;
    Index m_index;
    Step m_step;
    Look m_look; ///< At m_step.
    Key m_key;   ///< At m_step.
};

} // namespace clew
