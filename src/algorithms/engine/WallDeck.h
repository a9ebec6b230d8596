#pragma once

#include "algorithms/engine/DisjointSets.h"
#include "algorithms/engine/Shuffle.h"

namespace clew {

/// Every inner wall, dealt in a random order. They are drawn a hand at a time, so that their sets
/// can be fetched from memory together.
class WallDeck {
public:
    WallDeck(Carving& carving, const DisjointSets& sets)
        : m_carving(carving), m_sets(sets),
          m_shuffle(static_cast<std::uint32_t>(2 * carving.size().cells()), carving.random())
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
    /// Each cell has two numbers: an even one for its north wall, and an odd one for its west.
    void drawHand()
    {
        const auto cols = static_cast<std::uint32_t>(m_carving.size().cols);
        m_hand.clear();
        m_dealt = 0;
        for (const std::uint32_t number : m_shuffle.next()) {
            const Cell cell{static_cast<int>(number / 2 / cols),
                            static_cast<int>(number / 2 % cols)};
            const Direction side = std::array{Direction::South, Direction::East}[number % 2];
            if (std::array{cell.row, cell.col}[number % 2] > 0) {
                m_hand.push_back({m_carving.at(cell), side});
            }
        }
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
