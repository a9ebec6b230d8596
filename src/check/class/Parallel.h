#pragma once

#include "maze/Progress.h"

#include <cstddef>

namespace clew {

/// Runs `work` for each index below `count`, on `jobs` threads (0 for one on every core).
/// `finished` and `progress` are called on the calling thread. An exception from any of the three
/// stops all work, and is rethrown.
void runInParallel(std::size_t count, int jobs,
                   const std::function<void(std::size_t place, const Progress& part)>& work,
                   const std::function<void(std::size_t place)>& finished,
                   const Progress& progress);

} // namespace clew
