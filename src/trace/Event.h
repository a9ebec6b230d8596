#pragma once

#include "maze/Grid.h"
#include "trace/Look.h"

#include <memory>
#include <type_traits>
#include <vector>

namespace clew {

/// A count of steps, or a step's number. Step 0 is the state before the first one.
using Step = std::int64_t;

/// Names a line of pseudocode. Each algorithm has an enum of its own, which lineId() converts.
enum class LineId : std::uint8_t { None };

template <typename Line>
    requires std::is_enum_v<Line>
constexpr LineId lineId(Line line)
{
    return static_cast<LineId>(static_cast<int>(line) + 1);
}

/// What an event does to the algorithm's data structure, which is held as lanes of cells: one lane
/// for a stack or a queue, and one for each key of a priority queue.
enum class Op : std::uint8_t {
    None,     ///< Only the cell's look, wall or counts change.
    Push,     ///< The cell joins the back of the current lane.
    PopBack,  ///< The cell leaves the back of the current lane.
    PopFront, ///< The cell leaves the front of the current lane.
    Mud,      ///< The cell turns to mud.
    Swap,     ///< The entry at the place `subject` changes places with the last.
    Lane,     ///< The current lane's key changes by XOR with `subject`.
    Resize,   ///< The size changes by the signed `subject`, for structures that are not lanes.
};

/// One small change, with all the data needed to undo it.
struct Event {
    enum Flag : std::uint8_t {
        SideBits = 7,  ///< The Side that Wall and Linked refer to.
        Wall = 8,      ///< The wall on that side opens or closes.
        Linked = 16,   ///< The cell is pushed from that side.
        Visit = 32,    ///< The cell counts as visited from now on.
        DeadEnd = 64,  ///< The cell counts as a dead end.
        NewPeak = 128, ///< This event's growth in size also raises the peak.
    };

    std::uint32_t subject = 0;
    Op op = Op::None;
    Look lookChange{};
    std::uint8_t flags = 0;
    LineId line = LineId::None; ///< Set on the last event of each step.

    bool isAboutCell() const { return op <= Op::Mud; }
    bool isPop() const { return op == Op::PopBack || op == Op::PopFront; }
    bool endsStep() const { return line != LineId::None; }
    bool has(Flag flag) const { return (flags & flag) != 0; }
    Index cell() const { return static_cast<Index>(subject); }
    Side side() const { return static_cast<Side>(flags & SideBits); }
};
static_assert(sizeof(Event) == 8);

/// The events of some whole steps. A chunk never changes, so threads can share it.
struct Chunk {
    Step stepsBefore = 0;
    Step steps = 0;
    std::int64_t visitsBefore = 0;
    std::vector<Event> events;

    Step lastStep() const { return stepsBefore + steps; }
    std::size_t bytes() const { return events.size() * sizeof(Event); }
};

using ChunkPtr = std::shared_ptr<const Chunk>;

/// Small enough to record in about a millisecond.
inline constexpr Step stepsPerChunk = 1 << 15;

} // namespace clew
