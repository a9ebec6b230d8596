#pragma once

#include "algorithms/Stack.h"

namespace clew {

/// First in, first out.
class Queue {
public:
    explicit Queue(Board& board, Marks marks = {Mark::Queued, Mark::Visited}, Key lane = 0)
        : m_board(board), m_marks(marks), m_lane(lane)
    {
    }

    bool empty() const { return m_cells.empty(); }
    std::size_t size() const { return m_cells.size(); }

    void push(Index cell) { add(cell, std::nullopt); }
    void push(Move move) { add(move.to, move.back()); }

    Index pop()
    {
        const Index cell = m_cells.popFront();
        m_board.record([&](Recorder& recorder) {
            recorder.selectLane(m_lane);
            recorder.popFront(cell);
            recorder.paint(cell, m_marks.released);
        });
        return cell;
    }

private:
    void add(Index cell, std::optional<Direction> from)
    {
        m_cells.pushBack(cell);
        m_board.noteHeld(size());
        m_board.record([&](Recorder& recorder) {
            recorder.selectLane(m_lane);
            recorder.push(cell, from);
            recorder.paint(cell, lookOf(m_marks.held, from));
        });
    }

    Board& m_board;
    Marks m_marks;
    Key m_lane;
    Ring<Index> m_cells;
};

} // namespace clew
