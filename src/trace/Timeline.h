#pragma once

#include "trace/Scene.h"

#include <deque>
#include <set>

namespace clew {

/// The cells and lines at which playing pauses.
struct Breakpoints {
    std::set<Cell> cells;
    std::set<LineId> lines;

    bool empty() const { return cells.empty() && lines.empty(); }
};

/// A run's recorded steps, and a cursor over them that keeps a Scene at its step.
class Timeline {
public:
    explicit Timeline(Scene opening) : m_scene(std::move(opening)) {}

    /// Chunks arrive in the order in which they were recorded.
    void append(ChunkPtr chunk);

    const Scene& scene() const { return m_scene; }
    Step step() const { return m_step; }
    /// The earliest step that can still be reached, and the latest recorded so far.
    Step firstStep() const;
    Step lastStep() const { return m_chunks.empty() ? 0 : m_chunks.back()->lastStep(); }

    /// Moves to the reachable step nearest to `target`, in time proportional to the distance.
    void seek(Step target);

    /// The first step after the current one, up to `limit`, that meets a breakpoint.
    std::optional<Step> nextBreak(const Breakpoints& breakpoints, Step limit) const;

    /// The events of the current step; none at step 0.
    std::span<const Event> currentEvents() const;

    const std::deque<ChunkPtr>& chunks() const { return m_chunks; }
    std::size_t bytes() const { return m_bytes; }

    /// Drops the oldest chunks until at most `keep` bytes lie before the current step's chunk.
    void forgetBeyond(std::size_t keep);

private:
    Scene m_scene;
    std::deque<ChunkPtr> m_chunks;
    std::size_t m_bytes = 0;
    Step m_step = 0;
    std::size_t m_chunk = 0;   ///< The chunk that holds the current step.
    std::size_t m_applied = 0; ///< How many of that chunk's events the scene has applied.
};

} // namespace clew
