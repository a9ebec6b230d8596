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

    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    bool empty() const { return m_front == m_back; }
    std::size_t size() const { return static_cast<std::size_t>(m_back - m_front); }

    void push(Index cell)
    {
        add(cell);
        m_board.record([=, this](Recorder& recorder) { showPush(recorder, cell, std::nullopt); });
    }

    void push(Move move)
    {
        add(move.to);
        m_board.record([=, this](Recorder& recorder) { showPush(recorder, move.to, move.back()); });
    }

    Index pop()
    {
        // The peak is taken here, so a search that can end on a push must note its own.
        const std::size_t held = size();
        if (held > m_peak) [[unlikely]] {
            m_peak = held;
            m_board.noteHeld(held);
        }
        const Index cell = *m_front++;
        if (held > manyCells) {
            m_board.expectAround(m_front[lookAhead]);
        }
        m_board.record([&](Recorder& recorder) {
            recorder.selectLane(m_lane);
            recorder.popFront(cell);
            recorder.paint(cell, m_marks.released);
        });
        return cell;
    }

private:
    /// A long queue's cells leave the cache while they wait, so each is fetched a few turns early.
    static constexpr std::size_t manyCells = 96;
    static constexpr std::size_t lookAhead = 4;

    void add(Index cell)
    {
        if (m_back == m_end) [[unlikely]] {
            makeRoom();
        }
        *m_back++ = cell;
    }

    /// Slides the cells to the beginning of the buffer, which is cheaper than wrapping round.
    [[gnu::noinline]] void makeRoom()
    {
        const std::size_t held = size();
        m_cells.erase(m_cells.begin(), m_cells.begin() + (m_front - m_cells.data()));
        m_cells.resize(2 * held + 2048);
        m_front = m_cells.data();
        m_back = m_front + held;
        m_end = m_front + m_cells.size();
    }

    void showPush(Recorder& recorder, Index cell, std::optional<Direction> from) const
    {
        recorder.selectLane(m_lane);
        recorder.push(cell, from);
        recorder.paint(cell, lookOf(m_marks.held, from));
    }

    Board& m_board;
    Marks m_marks;
    Key m_lane;
    std::vector<Index> m_cells;
    Index* m_front = nullptr;
    Index* m_back = nullptr;
    Index* m_end = nullptr;
    std::size_t m_peak = 0;
};

} // namespace clew
