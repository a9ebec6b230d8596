#pragma once

#include "algorithms/engine/Board.h"
#include "maze/Mask.h"
#include "maze/Random.h"

namespace clew {

/// A maze that is being generated, and its random numbers. A cell is "carved" once it is part of
/// the maze. Cells outside the mask are like the border: no move leads there.
class Carving : public Board {
public:
    Size size() const { return grid().size(); }
    Index at(Cell cell) const { return grid().indexOf(cell); }
    const Mask& mask() const { return m_mask; }
    Index start() const { return m_start; }
    bool isOutside(Index cell) const { return (bits(cell) & borderBits) == borderBits; }
    Random& random() { return m_random; }

    bool isCarved(Index cell) const { return (bits(cell) & markedBit) != 0; }
    bool allCarved() const { return m_carved == m_mask.cells(); }

    /// A flag that the algorithm may put on uncarved cells, for its own purpose. Only the border is
    /// both carved and flagged.
    bool isFlagged(Index cell) const { return (bits(cell) & flagBit) != 0; }
    void flag(Index cell) { addBits(cell, flagBit); }
    void unflag(Index cell) { clearBits(cell, flagBit); }

    /// Makes an uncarved cell part of the maze.
    void carve(Index cell)
    {
        addBits(cell, markedBit);
        ++m_carved;
        record([=](Recorder& recorder) { showCarved(recorder, cell); });
    }

    /// A container of sets calls this when the number of sets changes.
    void countSets(int change) const
    {
        record([=](Recorder& recorder) { recorder.resize(change); });
    }

    double share() const;

protected:
    static constexpr unsigned borderBits = markedBit | flagBit;

    Carving(Mask mask, Cell start, Fill fill, Seed seed, Recorder* recorder);

    void countCarved(std::int64_t cells) { m_carved += cells; }
    static void showCarved(Recorder& recorder, Index cell);

private:
    Mask m_mask;
    Index m_start;
    Random m_random;
    std::int64_t m_carved = 0;
};

} // namespace clew
