#pragma once

#include "check/judge/StudentRun.h"
#include "trace/LineTrace.h"

namespace clew {

/// The answer to a question about a cell.
struct Because {
    /// The test that decided, in the run's `lines`. Nothing if no test did.
    std::optional<LineIndex> line;
    std::string text; ///< Whole sentences, as plain text. It is never empty.
};

/// "Why was this pushed?" It explains the cell's last push up to that step, or else its first push.
Because whyPushed(const StudentRun& run, Cell cell, Step upTo);

/// "Why was it not?" It finds the last test up to that step that kept the cell out, while the
/// search was next to it. With `from`, only that neighbour counts.
Because whyNotPushed(const StudentRun& run, Cell cell, Step upTo,
                     std::optional<Cell> from = std::nullopt);

/// The cell that the search was exploring after each step, from step 0.
std::vector<std::optional<Cell>> exploredCells(const StudentRun& run);

/// "This test was false at (1, 1), because `cell.southWall` was true." The line must have a
/// condition.
std::string describeTest(const RanLine& line, std::optional<Cell> here);

} // namespace clew
