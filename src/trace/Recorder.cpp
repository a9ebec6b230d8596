#include "trace/Recorder.h"

#include "platform/LargePages.h"
#include "trace/Scene.h"

namespace clew {

Recorder::Recorder(const Scene& opening)
    : Recorder(opening.maze().grid(), platform::largeCopy<Look>(opening.looks()))
{
}

Recorder::Recorder(const Grid& grid, std::vector<Look> looks)
    : m_ownLooks(std::move(looks)), m_looks(m_ownLooks), m_lastCell(grid.indexOf({0, 0}))
{
}

Recorder::Recorder(const Grid& grid, std::span<Look> lent)
    : m_looks(lent), m_lastCell(grid.indexOf({0, 0}))
{
}

Event& Recorder::add(Op op, std::uint32_t subject)
{
    return m_chunk.events.emplace_back(Event{.subject = subject, .op = op});
}

Event& Recorder::about(Index cell)
{
    m_lastCell = cell;
    if (!m_chunk.events.empty()) {
        Event& last = m_chunk.events.back();
        if (!last.endsStep() && last.isAboutCell() && last.cell() == cell) {
            return last;
        }
    }
    return add(Op::None, static_cast<std::uint32_t>(cell));
}

Event& Recorder::withOp(Index cell, Op op)
{
    Event& event = about(cell);
    if (event.op != Op::None) {
        return add(op, event.subject);
    }
    event.op = op;
    return event;
}

void Recorder::paint(Index cell, Look look)
{
    Event& event = about(cell);
    event.lookChange = event.lookChange ^ m_looks[slot(cell)] ^ look;
    m_looks[slot(cell)] = look;
}

void Recorder::paint(Index cell, Mark mark)
{
    paint(cell, lookOf(mark, linkOf(m_looks[slot(cell)])));
}

void Recorder::point(Index cell)
{
    about(cell);
}

void Recorder::toggleWall(Index cell, Side side)
{
    Event* event = &about(cell);
    if (event->has(Event::Wall) || event->has(Event::Linked)) {
        event = &add(Op::None, event->subject);
    }
    event->flags |= Event::Wall | ordinal(side);
}

void Recorder::spreadMud(Index cell)
{
    withOp(cell, Op::Mud);
}

void Recorder::countVisit(Index cell)
{
    about(cell).flags |= Event::Visit;
    ++m_visits;
}

void Recorder::countDeadEnd(Index cell)
{
    about(cell).flags |= Event::DeadEnd;
}

void Recorder::push(Index cell, std::optional<Side> from)
{
    if (const Event& last = about(cell); from && last.has(Event::Wall) && last.side() != *from) {
        add(Op::None, last.subject); // An event has room for one side only.
    }
    Event& event = withOp(cell, Op::Push);
    if (from) {
        event.flags |= Event::Linked | ordinal(*from);
    }
    if (++m_size > m_peak) {
        m_peak = m_size;
        event.flags |= Event::NewPeak;
    }
}

void Recorder::popBack(Index cell)
{
    withOp(cell, Op::PopBack);
    --m_size;
}

void Recorder::popFront(Index cell)
{
    withOp(cell, Op::PopFront);
    --m_size;
}

void Recorder::swapWithLast(std::size_t place)
{
    add(Op::Swap, static_cast<std::uint32_t>(place));
}

void Recorder::selectLane(Key key)
{
    if (key != m_key) {
        add(Op::Lane, key ^ m_key);
        m_key = key;
    }
}

void Recorder::resize(int change)
{
    m_size += change;
    const auto pastPeak = static_cast<int>(std::max<std::int64_t>(m_size - m_peak, 0));
    if (change != pastPeak) {
        add(Op::Resize, static_cast<std::uint32_t>(change - pastPeak));
    }
    if (pastPeak > 0) {
        add(Op::Resize, static_cast<std::uint32_t>(pastPeak)).flags = Event::NewPeak;
        m_peak = m_size;
    }
}

void Recorder::endStep(LineId line)
{
    // Every step ends with an event about a cell, so that there is always a current one.
    about(m_lastCell).line = line;
    ++m_chunk.steps;
    m_profile.add(m_size);
}

ChunkPtr Recorder::take()
{
    if (savesMemory()) {
        for (const Event& event : m_chunk.events) {
            if (event.isAboutCell()) {
                m_looks[event.subject] = m_looks[event.subject] ^ event.lookChange;
            }
        }
    }
    // The copy has no unused capacity, and the buffer that is reused is already in the cache.
    auto chunk = std::make_shared<const Chunk>(m_chunk);
    m_chunk.stepsBefore = chunk->lastStep();
    m_chunk.steps = 0;
    m_chunk.visitsBefore = m_visits;
    m_chunk.events.clear();
    return chunk;
}

} // namespace clew
