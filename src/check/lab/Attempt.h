#pragma once

#include "check/lab/Observer.h"

namespace clew {

/// One part of a lab, judged on one maze.
struct Attempt {
    std::shared_ptr<const Maze> maze;
    StudentRun run;
    bool moved = false;  ///< It made a right move.
    bool idle = false;   ///< It did no more than the skeleton does.
    bool costly = false; ///< It hung or used up the JVM, so it is not tried again.
};

/// The crash or the timeout, if that is how a run ended.
std::optional<Failure> mishapIn(const Observation& seen, const Observer& observer);

/// Begins an attempt with the sources and with what the lab painted and printed. `deedOfStep` has
/// the place among the deeds at which each step was made.
Attempt attemptWith(const Maze& maze, const Observation& seen, const Observer& observer,
                    std::span<const std::size_t> deedOfStep);

/// Drops whatever came after the step at which a run failed.
void endAtFault(StudentRun& run);

/// A drawing of where an attempt failed, with its key, or nothing if it would show nothing.
std::string drawingOf(const Attempt& attempt);

} // namespace clew
