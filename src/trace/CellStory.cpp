#include "trace/CellStory.h"

namespace clew {
namespace {

std::optional<CellChange::Kind> kindOf(const Event& event)
{
    if (event.op == Op::Push) {
        return CellChange::Kind::Pushed;
    }
    if (event.isPop()) {
        return CellChange::Kind::Popped;
    }
    if (event.has(Event::Wall)) {
        return CellChange::Kind::WallChanged;
    }
    if (event.has(Event::Visit)) {
        return CellChange::Kind::Visited;
    }
    if (event.op == Op::Mud) {
        return CellChange::Kind::Muddied;
    }
    if (event.lookChange != Look{}) {
        return CellChange::Kind::Marked;
    }
    return std::nullopt;
}

} // namespace

CellStory::CellStory(const Timeline& timeline, Cell cell)
    : m_chunks(timeline.chunks()), m_index(timeline.scene().maze().grid().indexOf(cell)),
      m_step(timeline.step()), m_look(timeline.scene().look(cell)), m_key(timeline.scene().key())
{
    const Maze& maze = timeline.scene().maze();
    for (const Side side : maze.sidesOf(cell)) {
        m_neighbours.add(maze.across(cell, side));
    }
}

template <typename Visit>
void CellStory::forEachEvent(Visit visit) const
{
    for (const ChunkPtr& chunk : m_chunks) {
        Step step = chunk->stepsBefore + 1;
        for (const Event& event : chunk->events) {
            const bool aboutCell = event.cell() == m_index && event.isAboutCell();
            if ((aboutCell || event.op == Op::Lane) && !visit(step, event)) {
                return;
            }
            step += event.endsStep() ? 1 : 0;
        }
    }
}

std::vector<CellChange> CellStory::tell(std::size_t most) const
{
    // An event holds only changes, so the first look and key are found by undoing the steps so far.
    Look look = m_look;
    Key key = m_key;
    const auto change = [&](const Event& event) {
        look = look ^ event.lookChange;
        key ^= event.op == Op::Lane ? event.subject : 0;
    };
    forEachEvent([&](Step step, const Event& event) {
        if (step <= m_step) {
            change(event);
        }
        return step <= m_step;
    });

    std::vector<CellChange> story;
    forEachEvent([&](Step step, const Event& event) {
        change(event);
        const bool crosses = event.has(Event::Wall) || event.has(Event::Linked);
        if (const auto kind = kindOf(event)) {
            story.push_back(
                {step, *kind, markOf(look),
                 crosses ? std::optional(m_neighbours[ordinal(event.side())]) : std::nullopt,
                 event.op == Op::Push || event.isPop() ? key : 0});
        }
        return story.size() < most;
    });
    return story;
}

} // namespace clew
