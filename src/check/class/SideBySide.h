#pragma once

#include "maze/Progress.h"

#include <cstddef>
#include <vector>

namespace clew {

/// How a class is to be marked. Its functions are called on the thread that asked for the marks.
template <typename Row>
struct Grading {
    int jobs = 0; ///< How many students at once; 0 for one on every core.
    /// Gets each row as it is finished, and its student's place in the roster.
    std::function<void(std::size_t place, const Row& row)> finished = [](std::size_t /*place*/,
                                                                         const Row& /*row*/) {};
    /// It may throw Cancelled, which ends every student's program. No row is given after that.
    Progress progress = ignoreProgress;
};

/// Runs `work` for each index below `count`, on `jobs` threads. `finished` and `progress` are
/// called on the calling thread. An exception from any of the three stops all work, and is
/// rethrown.
void runSideBySide(std::size_t count, int jobs,
                   const std::function<void(std::size_t place, const Progress& part)>& work,
                   const std::function<void(std::size_t place)>& finished,
                   const Progress& progress);

/// The rows that `mark` gives for each place from 0 to `count`.
template <typename Row>
std::vector<Row> markEach(std::size_t count, const Grading<Row>& grading,
                          const std::function<Row(std::size_t place, const Progress& part)>& mark)
{
    std::vector<Row> rows(count);
    runSideBySide(
        count, grading.jobs,
        [&](std::size_t place, const Progress& part) { rows[place] = mark(place, part); },
        [&](std::size_t place) { grading.finished(place, rows[place]); }, grading.progress);
    return rows;
}

} // namespace clew
