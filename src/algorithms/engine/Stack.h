#pragma once

#include "algorithms/engine/Board.h"

#include <utility>

namespace clew {

/// A stack in which each cell is a neighbour of the one below, so that an entry is one byte: the
/// way back down.
template <typename Board>
class Stack {
public:
    Stack(Board& board, ContainerMarks marks) : m_board(board), m_marks(marks) {}

    bool empty() const { return m_size == 0; }
    std::size_t size() const { return m_size; }
    Index top() const { return m_top; }

    /// The first cell of an empty stack.
    void push(Index bottom) { add(bottom, Side{}); }

    void push(Move fromTop) { add(fromTop.to, fromTop.back()); }

    Index pop()
    {
        m_board.record([this](Recorder& recorder) {
            recorder.popBack(m_top);
            recorder.paint(m_top, m_marks.released);
        });
        return std::exchange(m_top, m_board.move(m_top, m_waysBack[--m_size]).to);
    }

    void clear()
    {
        m_board.record([this](Recorder& /*recorder*/) {
            while (!empty()) {
                pop();
            }
        });
        m_size = 0;
    }

private:
    void add(Index cell, Side back)
    {
        if (m_size == m_room) [[unlikely]] {
            grow();
        }
        m_top = cell;
        m_waysBack[m_size++] = back;
        m_board.record([&](Recorder& recorder) {
            const auto from = m_size > 1 ? std::optional(back) : std::nullopt;
            recorder.push(cell, from);
            recorder.paint(cell, lookOf(m_marks.held, from));
        });
    }

    [[gnu::noinline]] void grow()
    {
        m_room += 4096;
        m_waysBack.resize(m_room);
    }

    Board& m_board;
    ContainerMarks m_marks;
    Index m_top{};
    std::size_t m_size = 0;
    std::size_t m_room = 0;
    std::vector<Side> m_waysBack;
};

} // namespace clew
