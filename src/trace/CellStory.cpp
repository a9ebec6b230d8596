#include "trace/CellStory.h"

namespace clew {
namespace {

std::optional<Episode::Kind> kindOf(const Event& event)
{
    if (event.op == Op::Push) {
        return Episode::Kind::Pushed;
    }
    if (event.isPop()) {
        return Episode::Kind::Popped;
    }
    if (event.has(Event::Wall)) {
        return Episode::Kind::WallChanged;
    }
    if (event.has(Event::Visit)) {
        return Episode::Kind::Visited;
    }
    if (event.op == Op::Mud) {
        return Episode::Kind::Muddied;
    }
    if (event.lookChange != Look{}) {
        return Episode::Kind::Marked;
    }
    return std::nullopt;
}

} // namespace

CellStory::CellStory(const Timeline& timeline, Cell cell)
    : m_chunks(timeline.chunks()), m_cell(cell),
      m_index(timeline.scene().maze().grid().indexOf(cell)), m_step(timeline.step()),
      m_look(timeline.scene().look(cell))
{
}

template <typename Visit>
void CellStory::forEachEvent(Visit visit) const
{
    for (const ChunkPtr& chunk : m_chunks) {
        Step step = chunk->stepsBefore + 1;
        for (const Event& event : chunk->events) {
            if (event.cell() == m_index && event.isAboutCell() && !visit(step, event)) {
                return;
            }
            step += event.endsStep() ? 1 : 0;
        }
    }
}

std::vector<Episode> CellStory::tell(std::size_t most) const
{
    // An event holds only a change of look, so the first look is found by undoing those so far.
    Look look = m_look;
    forEachEvent([&](Step step, const Event& event) {
        look = step <= m_step ? look ^ event.lookChange : look;
        return step <= m_step;
    });

    std::vector<Episode> story;
    forEachEvent([&](Step step, const Event& event) {
        look = look ^ event.lookChange;
        const bool crosses = event.has(Event::Wall) || event.has(Event::Linked);
        if (const auto kind = kindOf(event)) {
            story.push_back(
                {step, *kind, markOf(look),
                 crosses ? std::optional(neighbour(m_cell, event.side())) : std::nullopt});
        }
        return story.size() < most;
    });
    return story;
}

} // namespace clew
