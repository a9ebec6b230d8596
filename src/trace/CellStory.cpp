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
    if (event.lookChange != Look{} || event.op == Op::Mud) {
        return Episode::Kind::Marked;
    }
    return std::nullopt;
}

} // namespace

std::vector<Episode> storyOf(const Timeline& timeline, Cell cell, std::size_t most)
{
    return storyOf(timeline.chunks(), timeline.scene().maze().grid(), cell, most);
}

std::vector<Episode> storyOf(const std::deque<ChunkPtr>& chunks, const Grid& grid, Cell cell,
                             std::size_t most)
{
    const Index index = grid.indexOf(cell);
    std::vector<Episode> story;
    for (const ChunkPtr& chunk : chunks) {
        Step step = chunk->stepsBefore + 1;
        for (const Event& event : chunk->events) {
            if (event.cell() == index && event.isAboutCell()) [[unlikely]] {
                const bool crosses = event.has(Event::Wall) || event.has(Event::Linked);
                if (const auto kind = kindOf(event)) {
                    story.push_back(
                        {step, *kind,
                         crosses ? std::optional(neighbour(cell, event.side())) : std::nullopt});
                }
                if (story.size() == most) {
                    return story;
                }
            }
            step += event.endsStep() ? 1 : 0;
        }
    }
    return story;
}

} // namespace clew
