#pragma once

#include "trace/Narration.h"

namespace clew {

/// An entry of a stack, a queue or a priority queue.
struct Waiting {
    Cell cell;
    Key key = 0;

    bool operator==(const Waiting&) const = default;
};

bool newestLeavesFirst(Structure structure);

/// A copy of the structure's entries, in the order in which they would leave.
std::vector<Waiting> waitingIn(const Scene& scene, Structure structure);

/// The event by which a step adds an entry or takes one out, if it does.
std::optional<Event> pushOrPop(std::span<const Event> step);

} // namespace clew
