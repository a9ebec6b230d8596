#include "algorithms/engine/Carving.h"

namespace clew {

Carving::Carving(Mask mask, Cell start, Fill fill, Seed seed, Recorder* recorder)
    : Board(Grid(mask.size()), blankTiles(Grid(mask.size()), fill, Tile{borderBits}), recorder),
      m_mask(std::move(mask)), m_start(at(start)), m_random(seed)
{
    const Mask outside = m_mask.inverted();
    for (const auto [row, first, end] : outside.spans()) {
        fillBits(at({row, first}), end - first, borderBits);
    }
}

void Carving::showCarved(Recorder& recorder, Index cell)
{
    recorder.countVisit(cell);
    recorder.paint(cell, Mark::None);
}

double Carving::share() const
{
    return static_cast<double>(m_carved) / static_cast<double>(m_mask.cells());
}

} // namespace clew
