#pragma once

#include "algorithms/engine/DisjointSets.h"
#include "algorithms/engine/Shuffle.h"

namespace clew {

/// Every inner wall, dealt in a random order. They are drawn a hand at a time, so that their sets
/// can be fetched from memory together.
template <typename Carving>
class WallDeck {
public:
    WallDeck(Carving& carving, const DisjointSets& sets)
        : m_carving(carving), m_sets(sets), m_shuffle(carving.wallNumbers(), carving.random())
    {
    }

    Move deal()
    {
        while (m_dealt == m_hand.size()) {
            drawHand();
        }
        return m_hand[m_dealt++];
    }

private:
    void drawHand()
    {
        m_hand.clear();
        m_dealt = 0;
        m_carving.addWalls(m_shuffle.next(), m_hand);
        for (const Move wall : m_hand) {
            for (const Index cell : {wall.to, m_carving.origin(wall)}) {
                m_sets.prefetchCell(cell);
                m_carving.prefetchTile(cell);
            }
        }
        if (!m_carving.mask().isFull()) {
            std::erase_if(m_hand, [this](Move wall) {
                return m_carving.isOutside(wall.to) || m_carving.isOutside(m_carving.origin(wall));
            });
        }
        for (const Move wall : m_hand) {
            m_sets.prefetchParent(wall.to);
            m_sets.prefetchParent(m_carving.origin(wall));
        }
    }

    Carving& m_carving;
    const DisjointSets& m_sets;
    Shuffle m_shuffle;
    std::vector<Move> m_hand;
    std::size_t m_dealt = 0;
};

} // namespace clew
