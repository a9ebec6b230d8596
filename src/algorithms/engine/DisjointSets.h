#pragma once

#include "algorithms/engine/Carving.h"
#include "platform/LargePages.h"

namespace clew {

/// Disjoint sets of cells, with union by size and path halving. Each cell begins in its own.
class DisjointSets {
public:
    /// A set is identified by the cell at its root.
    enum class Set : int {};

    explicit DisjointSets(const Carving& carving)
        : m_carving(carving), m_parents(platform::largeArray(carving.grid().length(), -1)),
          m_count(static_cast<int>(carving.mask().cells()))
    {
        carving.countSets(m_count);
    }

    int count() const { return m_count; }

    Set find(Index cell)
    {
        int place = static_cast<int>(cell);
        for (int parent = m_parents[place]; parent >= 0; parent = m_parents[place]) {
            if (m_parents[parent] < 0) {
                return Set{parent};
            }
            place = m_parents[place] = m_parents[parent];
        }
        return Set{place};
    }

    /// The two sets must differ.
    void merge(Set a, Set b)
    {
        int larger = static_cast<int>(a);
        int smaller = static_cast<int>(b);
        if (m_parents[larger] > m_parents[smaller]) {
            std::swap(larger, smaller);
        }
        m_parents[larger] += m_parents[smaller];
        m_parents[smaller] = larger;
        --m_count;
        m_carving.countSets(-1);
    }

    void prefetchCell(Index cell) const { prefetch(&m_parents[slot(cell)]); }
    void prefetchParent(Index cell) const
    {
        prefetch(&m_parents[std::max(m_parents[slot(cell)], 0)]);
    }

private:
    const Carving& m_carving;
    std::vector<int> m_parents; ///< A root holds minus the size of its set.
    int m_count;
};

} // namespace clew
