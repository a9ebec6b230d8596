#pragma once

#include "check/judge/StudentRun.h"
#include "check/run/java/Observer.h"

namespace clew {

/// The crash or the timeout, if that is how a run ended.
std::optional<Failure> mishapIn(const Observation& seen, const Observer& observer);

/// Begins an attempt with the sources and with what the lab painted and printed. `deedOfStep` has
/// the place among the deeds at which each step was made.
StudentRun attemptWith(const Maze& maze, const Observation& seen, const Observer& observer,
                       std::span<const std::size_t> deedOfStep);

} // namespace clew
