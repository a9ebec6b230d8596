#pragma once

#include "check/verdict/Attempt.h"

namespace clew {

/// Judges a lab's generator. The maze that it leaves decides whether it is right, and its deeds
/// show where it first went wrong. There must be cells.
StudentRun judgeCarving(const Observation& seen, Cell start, Cell goal, const Observer& observer);

} // namespace clew
