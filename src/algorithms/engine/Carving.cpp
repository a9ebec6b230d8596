#include "algorithms/engine/Carving.h"

namespace clew {

Carving::Carving(Mask mask, Fill fill, Seed seed, Recorder* recorder)
    : Board(Grid(mask.size()), blankTiles(Grid(mask.size()), fill, Tile{borderBits}), recorder),
      m_mask(std::move(mask)), m_random(seed)
{
    const Mask outside = m_mask.inverted();
    for (const auto [row, first, end] : outside.spans()) {
        fillBits(at({row, first}), end - first, borderBits);
    }
    for (unsigned set = 1; set <= Sides::all().bits(); ++set) {
        for (std::uint32_t draw = 0; draw < draws;) {
            for (const Direction side : Sides::fromBits(set)) {
                m_picks[placeOf(Sides::fromBits(set), draw++)] = {
                    stepTo(side), side, static_cast<Tile>(Sides(side).bits()),
                    static_cast<Tile>(markedBit | Sides(opposite(side)).bits())};
            }
        }
    }
}

void Carving::showCarved(Recorder& recorder, Index cell)
{
    recorder.countVisit(cell);
    recorder.paint(cell, Mark::None);
}

void Carving::showCarved(Recorder& recorder, Cell first, Size extent) const
{
    for (int row = first.row; row < first.row + extent.rows; ++row) {
        for (int col = first.col; col < first.col + extent.cols; ++col) {
            showCarved(recorder, at({row, col}));
        }
    }
}

double Carving::share() const
{
    return static_cast<double>(m_carved) / static_cast<double>(m_mask.cells());
}

Maze Carving::takeMaze()
{
    Maze maze = Maze::fromPassages(grid(), takeTiles());
    maze.cutTo(m_mask);
    maze.placeLabEndpoints();
    return maze;
}

} // namespace clew
