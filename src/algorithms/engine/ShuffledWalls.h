#pragma once

#include "algorithms/engine/DisjointSets.h"
#include "algorithms/engine/Shuffle.h"

namespace clew {

/// Every inner wall, in a random order. They are chosen a batch at a time, so that their sets
/// can be fetched from memory together.
template <typename Carving>
class ShuffledWalls {
public:
    ShuffledWalls(Carving& carving, const DisjointSets& sets)
        : m_carving(carving), m_sets(sets), m_shuffle(carving.wallNumbers(), carving.random())
    {
    }

    Move next()
    {
        while (m_taken == m_batch.size()) {
            fillBatch();
        }
        return m_batch[m_taken++];
    }

private:
    void fillBatch()
    {
        m_batch.clear();
        m_taken = 0;
        m_carving.addWalls(m_shuffle.next(), m_batch);
        for (const Move wall : m_batch) {
            for (const Index cell : {wall.to, m_carving.origin(wall)}) {
                m_sets.prefetchCell(cell);
                m_carving.prefetchTile(cell);
            }
        }
        if (!m_carving.mask().isFull()) {
            std::erase_if(m_batch, [this](Move wall) {
                return m_carving.isOutside(wall.to) || m_carving.isOutside(m_carving.origin(wall));
            });
        }
        for (const Move wall : m_batch) {
            m_sets.prefetchParent(wall.to);
            m_sets.prefetchParent(m_carving.origin(wall));
        }
    }

    Carving& m_carving;
    const DisjointSets& m_sets;
    Shuffle m_shuffle;
    std::vector<Move> m_batch;
    std::size_t m_taken = 0;
};

} // namespace clew
