#pragma once

#include "trace/Event.h"
#include "trace/Lanes.h"
#include "trace/SizeProfile.h"

#include <span>

namespace clew {

class Scene;

/// Turns what an algorithm does into events. Consecutive changes to one cell share an event.
class Recorder {
public:
    /// For a run that begins at `opening`.
    explicit Recorder(const Scene& opening);
    Recorder(const Grid& grid, std::vector<Look> looks);
    /// Saves a byte a cell by painting on a scene's own looks, which take() restores. The scene
    /// must apply every chunk before more is recorded.
    Recorder(const Grid& grid, std::span<Look> lent);

    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// Gives the cell a mark, and a link or none.
    void paint(Index cell, Look look);
    /// Gives the cell a mark and keeps its link.
    void paint(Index cell, Mark mark);
    /// Makes the cell the step's subject without changing it.
    void point(Index cell);

    void toggleWall(Index cell, Side side);
    void spreadMud(Index cell);
    void countVisit(Index cell);
    void countDeadEnd(Index cell);

    /// `from` is the cell's side that faces the cell which pushed it.
    void push(Index cell, std::optional<Side> from = std::nullopt);
    /// The cell must be the one at that end of the current lane.
    void popBack(Index cell);
    void popFront(Index cell);
    void swapWithLast(std::size_t place);
    void selectLane(Key key);
    /// For a structure that is only counted, such as a number of sets.
    void resize(int change);

    void endStep(LineId line);

    /// The steps that have ended since the last call. Call it between steps.
    ChunkPtr take();
    /// Whether it paints on a scene's looks, and has none of its own.
    bool savesMemory() const { return m_ownLooks.empty(); }
    const SizeProfile& profile() const { return m_profile; }

private:
    Event& add(Op op, std::uint32_t subject);
    Event& about(Index cell);
    Event& withOp(Index cell, Op op);

    std::vector<Look> m_ownLooks; ///< Empty if it uses a scene's.
    std::span<Look> m_looks;
    Chunk m_chunk;
    Index m_lastCell;
    Key m_key = 0;
    std::int64_t m_size = 0;
    std::int64_t m_peak = 0;
    std::int64_t m_visits = 0;
    SizeProfile m_profile;
};

} // namespace clew
