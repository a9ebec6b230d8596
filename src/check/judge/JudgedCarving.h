#pragma once

#include "check/judge/JudgedSearch.h"

namespace clew {

/// Judges a lab's generator. The finished maze decides whether it is right, and the events show
/// where it first went wrong. `seen.cells` must not be empty.
StudentRun judgeCarving(const Recording& seen, Cell start, Cell goal);

/// Reports a generator that carves `first` again with other random seeds.
std::optional<Failure>
sameMazeEveryTime(const Maze& first,
                  const std::function<std::optional<Maze>(std::uint32_t seed)>& carve);

} // namespace clew
