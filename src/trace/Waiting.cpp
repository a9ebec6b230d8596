#include "trace/Waiting.h"

#include <algorithm>

namespace clew {

bool newestLeavesFirst(Structure structure)
{
    return structure == Structure::Stack || structure == Structure::PriorityQueueNewestFirst ||
           structure == Structure::Walk || structure == Structure::Chambers;
}

std::vector<Waiting> waitingIn(const Scene& scene, Structure structure)
{
    std::vector<Waiting> entries;
    for (const auto* lane : scene.lanes().inOrder()) {
        const std::size_t size = lane->items.size();
        for (std::size_t place = 0; place < size; ++place) {
            const Index cell = lane->items[newestLeavesFirst(structure) ? size - 1 - place : place];
            entries.push_back({scene.maze().grid().cellAt(cell), lane->key});
        }
    }
    return entries;
}

std::optional<Event> pushOrPop(std::span<const Event> step)
{
    const auto found = std::ranges::find_if(
        step, [](const Event& event) { return event.op == Op::Push || event.isPop(); });
    return found == step.end() ? std::nullopt : std::optional(*found);
}

} // namespace clew
