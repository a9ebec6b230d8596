#pragma once

#include "algorithms/engine/Search.h"

#include <limits>

namespace clew {

/// Which of the entries with the lowest key leaves first.
enum class Ties { Oldest, Newest };

/// When the solver marks a cell. With OnPop, a cell may be in the queue more than once.
enum class Marking { OnPush, OnPop };

/// Lowest key first. A cell counts as visited when it first leaves. An entry is a Place, or a
/// struct derived from it. Keys are small whole numbers that lie close together, so this is a
/// circular array of buckets (Dial, 1969). Unlike in a heap, both push and pop take constant time.
template <Ties ties, Marking marking = Marking::OnPush, typename Entry = Place>
class PriorityQueue {
public:
    /// Keys that are in the queue at the same time may differ by at most `spread`. With
    /// Ties::Oldest, a new key must be higher than every key that has left.
    PriorityQueue(Search& search, Key spread)
        : m_search(search), m_mask(std::bit_ceil(spread + 1) - 1), m_buckets(m_mask + 1)
    {
    }

    bool empty() const { return m_size == 0; }
    /// The key of the entry that left last, until a lower key is pushed.
    Key lastKey() const { return m_lowest; }

    void push(Entry entry, Key key)
    {
        bucket(key).push_back(entry);
        m_lowest = std::min(m_lowest, key);
        ++m_size;
        m_search.record([=](Recorder& recorder) {
            recorder.selectLane(key);
            recorder.push(entry, entry.back());
            recorder.paint(entry, lookOf(Mark::Queued, entry.back()));
        });
    }

    Entry pop()
    {
        if (m_size > m_peak) [[unlikely]] {
            m_peak = m_size;
            m_search.countHeld(m_peak);
        }
        --m_size;
        Entry entry{};
        if constexpr (ties == Ties::Oldest) {
            while (m_taken == bucket(m_lowest).size()) {
                bucket(m_lowest++).clear();
                m_taken = 0;
            }
            if (m_size > manyWaiting && m_taken + lookAhead < bucket(m_lowest).size()) {
                m_search.prefetchAround(bucket(m_lowest)[m_taken + lookAhead]);
            }
            entry = bucket(m_lowest)[m_taken++];
        } else {
            while (bucket(m_lowest).empty()) {
                ++m_lowest;
            }
            entry = bucket(m_lowest).back();
            bucket(m_lowest).pop_back();
        }
        m_search.record([&](Recorder& recorder) { entry = showPop(recorder, entry); });
        if (marking == Marking::OnPush || !m_search.isMarked(entry)) {
            m_search.countVisit(entry);
        }
        return entry;
    }

private:
    std::vector<Entry>& bucket(Key key) { return m_buckets[key & m_mask]; }

    /// Returns the entry that has just left, or the tied one that was chosen to leave instead.
    [[gnu::noinline]] Entry showPop(Recorder& recorder, Entry entry)
    {
        recorder.selectLane(m_lowest);
        const auto choice = m_search.ties().find(m_popsShown++);
        if (choice == m_search.ties().end()) {
            ties == Ties::Oldest ? recorder.popFront(entry) : recorder.popBack(entry);
        } else {
            // The entries that are skipped keep their order, here and in the scene.
            std::vector<Entry>& tied = bucket(m_lowest);
            const std::size_t others = tied.size() - m_taken;
            for (std::size_t place = 0; place < choice->second; ++place) {
                std::swap(entry, tied[ties == Ties::Oldest ? m_taken + place : others - 1 - place]);
            }
            const std::size_t at = ties == Ties::Oldest ? choice->second : others - choice->second;
            for (std::size_t place = others; place-- > at;) {
                recorder.swapWithLast(place);
            }
            recorder.popBack(entry);
        }
        recorder.paint(entry, Mark::Visited);
        return entry;
    }

    Search& m_search;
    Key m_mask;
    std::vector<std::vector<Entry>> m_buckets;
    Key m_lowest = std::numeric_limits<Key>::max(); ///< No entry has a lower key.
    /// Entries taken from the front of that key's bucket.
    std::size_t m_taken = 0;
    std::size_t m_size = 0;
    std::size_t m_peak = 0;
    std::int64_t m_popsShown = 0;
};

} // namespace clew
