#pragma once

#include "algorithms/Board.h"

namespace clew {

/// Which of the entries with the lowest key leaves first.
enum class Ties { Oldest, Newest };

/// Lowest key first. Keys are small whole numbers that lie close together, so it keeps a bucket for
/// each (Dial, 1969), and both push and pop take constant time where a heap's would not.
template <Ties ties>
class PriorityQueue {
public:
    struct Entry {
        Move move;
        Key key;
    };

    explicit PriorityQueue(Board& board) : m_board(board) {}

    bool empty() const { return m_size == 0; }

    /// The start, which no move leads to.
    void push(Index cell, Key key) { add({cell, Direction::North}, std::nullopt, key); }
    void push(Move move, Key key) { add(move, move.back(), key); }

    Entry pop()
    {
        Ring<Move>* bucket = m_buckets.find(m_lowest);
        while (bucket == nullptr) {
            bucket = m_buckets.find(++m_lowest);
        }
        --m_size;
        const Move move = ties == Ties::Oldest ? bucket->popFront() : bucket->popBack();
        if (ties == Ties::Oldest && bucket->size() > lookAhead) {
            m_board.expectAround((*bucket)[lookAhead].to);
        }
        m_board.record([&](Recorder& recorder) {
            recorder.selectLane(m_lowest);
            ties == Ties::Oldest ? recorder.popFront(move.to) : recorder.popBack(move.to);
            recorder.paint(move.to, Mark::Visited);
        });
        return {move, m_lowest};
    }

private:
    /// Cells leave the cache while they wait, so each is fetched this many turns early.
    static constexpr std::size_t lookAhead = 4;

    void add(Move move, std::optional<Direction> from, Key key)
    {
        m_lowest = empty() ? key : std::min(m_lowest, key);
        m_buckets[key].pushBack(move);
        if (++m_size > m_peak) [[unlikely]] {
            m_board.noteHeld(++m_peak);
        }
        m_board.record([&](Recorder& recorder) {
            recorder.selectLane(key);
            recorder.push(move.to, from);
            recorder.paint(move.to, lookOf(Mark::Queued, from));
        });
    }

    Board& m_board;
    Lanes<Move> m_buckets;
    std::size_t m_size = 0;
    std::size_t m_peak = 0;
    Key m_lowest = 0; ///< No entry has a lower key.
};

} // namespace clew
