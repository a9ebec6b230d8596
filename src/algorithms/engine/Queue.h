#pragma once

#include "algorithms/engine/Search.h"

namespace clew {

/// First in, first out. A cell that leaves counts as visited. An entry is a Place or, at half the
/// size, just its Index.
template <typename Entry = Place>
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

    void push(Place place)
    {
        *m_back++ = place;
        if (m_back == m_end) [[unlikely]] {
            makeRoom();
        }
        m_search.record([=, this](Recorder& recorder) {
            recorder.selectLane(m_lane);
            recorder.push(place, place.back());
            recorder.paint(place, lookOf(m_marks.held, place.back()));
        });
    }

    Entry pop()
    {
        // The peak is measured here, so a search that can end on a push must call countHeld().
        if (size() > m_fastPathSize) {
            m_search.countHeld(size());
            if (size() > manyWaiting) {
                m_search.prefetchAround(m_front[lookAhead]);
            } else {
                m_fastPathSize = size();
            }
        }
        const Entry entry = *m_front++;
        m_search.record([=, this](Recorder& recorder) {
            recorder.selectLane(m_lane);
            recorder.popFront(entry);
            recorder.paint(entry, m_marks.released);
            if (m_marks.released == Mark::DeadEnd) {
                recorder.countDeadEnd(entry);
            }
        });
        m_search.countVisit(entry);
        return entry;
    }

private:
    /// Moves the entries to the beginning of the buffer, which is cheaper than wrapping around.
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
    /// Up to this size there is no new peak and no need to prefetch, so pop() makes only one test.
    std::size_t m_fastPathSize = 0;
};

} // namespace clew
