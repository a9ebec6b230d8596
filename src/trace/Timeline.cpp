#include "trace/Timeline.h"

namespace clew {

void Timeline::append(ChunkPtr chunk)
{
    if (chunk->steps > 0) {
        m_bytes += chunk->bytes();
        m_chunks.push_back(std::move(chunk));
    }
}

Step Timeline::firstStep() const
{
    // A step needs its own events to be shown, so after dropped steps the first is one step later.
    const Step lost = m_chunks.empty() ? 0 : m_chunks.front()->stepsBefore;
    return lost == 0 ? 0 : lost + 1;
}

void Timeline::seek(Step target)
{
    target = std::clamp(target, firstStep(), lastStep());
    for (Step left = target - m_step; left > 0;) {
        if (m_applied == m_chunks[m_chunk]->events.size()) {
            ++m_chunk;
            m_applied = 0;
        }
        m_applied += m_scene.apply(std::span(m_chunks[m_chunk]->events).subspan(m_applied), left);
    }
    for (Step left = m_step - target; left > 0;) {
        m_applied -= m_scene.undo(std::span(m_chunks[m_chunk]->events).first(m_applied), left);
        if (m_applied == 0 && m_chunk > 0) {
            m_applied = m_chunks[--m_chunk]->events.size();
        }
    }
    m_step = target;
}

std::optional<Step> Timeline::nextBreak(const Breakpoints& breakpoints, Step limit) const
{
    if (breakpoints.empty()) {
        return std::nullopt;
    }
    const Maze& maze = m_scene.maze();
    std::vector<Index> cells;
    for (const Cell cell : breakpoints.cells) {
        if (maze.contains(cell)) {
            cells.push_back(maze.grid().indexOf(cell));
        }
    }
    Step step = m_step + 1;
    for (std::size_t chunk = m_chunk; chunk < m_chunks.size(); ++chunk) {
        const std::span<const Event> events = m_chunks[chunk]->events;
        for (const Event& event : events.subspan(chunk == m_chunk ? m_applied : 0)) {
            if (step > limit) {
                return std::nullopt;
            }
            if ((event.isAboutCell() && std::ranges::binary_search(cells, event.cell())) ||
                breakpoints.lines.contains(event.line)) {
                return step;
            }
            step += event.endsStep() ? 1 : 0;
        }
    }
    return std::nullopt;
}

std::span<const Event> Timeline::currentEvents() const
{
    if (m_applied == 0) {
        return {};
    }
    const std::span<const Event> events = m_chunks[m_chunk]->events;
    std::size_t begin = m_applied - 1;
    while (begin > 0 && !events[begin - 1].endsStep()) {
        --begin;
    }
    return events.subspan(begin, m_applied - begin);
}

void Timeline::forgetBeyond(std::size_t keep)
{
    std::size_t behind = 0;
    for (std::size_t chunk = 0; chunk < m_chunk; ++chunk) {
        behind += m_chunks[chunk]->bytes();
    }
    while (behind > keep) {
        behind -= m_chunks.front()->bytes();
        m_bytes -= m_chunks.front()->bytes();
        m_chunks.pop_front();
        --m_chunk;
    }
}

} // namespace clew
