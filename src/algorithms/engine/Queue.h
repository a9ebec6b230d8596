#pragma once

#include "algorithms/engine/Search.h"

namespace clew {

/// First in, first out. An entry is an Arrival or, at half the size, just its Index.
template <typename Entry = Arrival>
class Queue {
public:
    explicit Queue(Search& search, ContainerMarks marks = {Mark::Queued, Mark::Visited},
                   Key lane = 0)
        : m_search(search), m_marks(marks), m_lane(lane)
    {
    }

    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    bool empty() const { return m_front == m_back; }
    std::size_t size() const { return static_cast<std::size_t>(m_back - m_front); }

    void push(Arrival arrival)
    {
        *m_back++ = static_cast<Entry>(arrival);
        if (m_back == m_end) [[unlikely]] {
            makeRoom();
        }
        m_search.record([=, this](Recorder& recorder) {
            recorder.selectLane(m_lane);
            recorder.push(arrival.cell(), arrival.back());
            recorder.paint(arrival.cell(), lookOf(m_marks.held, arrival.back()));
        });
    }

    Entry pop()
    {
        // The peak is taken here, so a search that can end on a push must note its own.
        if (size() > m_unremarkable) {
            m_search.noteHeld(size());
            if (size() > manyWaiting) {
                m_search.expectAround(static_cast<Index>(m_front[lookAhead]));
            } else {
                m_unremarkable = size();
            }
        }
        const Entry entry = *m_front++;
        m_search.record([this, cell = static_cast<Index>(entry)](Recorder& recorder) {
            recorder.selectLane(m_lane);
            recorder.popFront(cell);
            recorder.paint(cell, m_marks.released);
        });
        return entry;
    }

private:
    /// Slides the entries to the beginning of the buffer, which is cheaper than wrapping round.
    [[gnu::noinline]] void makeRoom()
    {
        const std::size_t held = size();
        if (m_front != m_entries.data()) {
            std::copy(m_front, m_back, m_entries.data());
        }
        m_entries.resize(std::max(m_entries.size(), 2 * held));
        m_front = m_entries.data();
        m_back = m_front + held;
        m_end = m_front + m_entries.size();
    }

    Search& m_search;
    ContainerMarks m_marks;
    Key m_lane;
    std::vector<Entry> m_entries = std::vector<Entry>(512); ///< Always with room for one more.
    Entry* m_front = m_entries.data();
    Entry* m_back = m_front;
    Entry* m_end = m_front + m_entries.size();
    /// Up to this size, a queue neither sets a peak nor is long, so pop() makes one test.
    std::size_t m_unremarkable = 0;
};

} // namespace clew
