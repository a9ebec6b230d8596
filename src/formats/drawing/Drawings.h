#pragma once

#include "formats/EndpointMarks.h"
#include "maze/Maze.h"

#include <string>
#include <string_view>

namespace clew {

/// A line drawing of a maze, such as the lab printout.
struct Drawing {
    Maze maze;               ///< With the gaps in its outer wall, and no endpoints.
    std::vector<Cell> stars; ///< In reading order, each once.
    int line = 0;            ///< The line of its top wall, counted from 1.
};

struct MarkedDrawing : Drawing {
    EndpointMarks marks;
};

/// The number of loops, regions and gaps. A drawing may fit several cell sizes, and a wrong size
/// gives many more of these.
std::int64_t flawsIn(const Maze& maze);

struct DrawingProblem {
    int line = 0; ///< 0 if no single line has the problem.
    std::string cause;
};

struct FoundDrawings {
    std::vector<Drawing> drawings; ///< Those that could be read, in order.
    /// Set if the last thing that looks like a drawing could not be read.
    std::optional<DrawingProblem> lastProblem;
};

/// Finds the drawings in a program's output, among any other text. Bad text never throws.
FoundDrawings findDrawings(std::string_view text);

} // namespace clew
