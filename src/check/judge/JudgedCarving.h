#pragma once

#include "check/judge/JudgedSearch.h"

namespace clew {

/// Judges a lab's generator. The maze that it leaves decides whether it is right, and its events
/// show where it first went wrong. There must be cells.
StudentRun judgeCarving(const Recording& seen, Cell start, Cell goal);

/// Fails a generator that carves `first` again with other random numbers.
std::optional<Failure>
sameMazeEveryTime(const Maze& first,
                  const std::function<std::optional<Maze>(std::uint32_t seed)>& carve);

} // namespace clew
