#include "trace/VisitOrder.h"

namespace clew {

const CellNumbers& VisitOrder::numbersFor(const Timeline& timeline)
{
    m_numbers.resize(timeline.scene().looks().size(), noNumber);
    for (const ChunkPtr& chunk : timeline.chunks()) {
        if (chunk->lastStep() <= m_stepsRead || chunk->stepsBefore >= timeline.step()) {
            continue;
        }
        auto number = static_cast<std::uint32_t>(chunk->visitsBefore);
        for (const Event& event : chunk->events) {
            if (event.has(Event::Visit)) {
                m_numbers[event.subject] = ++number;
            }
        }
        m_stepsRead = chunk->lastStep();
    }
    return m_numbers;
}

} // namespace clew
