#pragma once

#include "check/run/java/Observer.h"

namespace clew {

/// Whether one run used the container that its algorithm calls for. If nothing can be seen either
/// way, it neither fits nor has a fault.
struct StructureUse {
    bool fits = false;
    std::optional<Failure> fault;
};

/// A container is known by how it behaves, and not by its class: a depth-first one must give back
/// its newest item, and a breadth-first one its oldest.
StructureUse structureUseIn(const Observation& seen, SearchKind kind, const Observer& observer);

} // namespace clew
