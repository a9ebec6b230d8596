#pragma once

#include "check/assignment/Assignment.h"

namespace clew {

/// One way to read the output as an answer.
struct AnswerReading {
    std::optional<Failure> failure;
    std::vector<Cell> cells;
    int moves = 0;
    /// How much it looks like a route. Of the wrong readings, the highest score is reported.
    int score = 0;
    bool isReadable = true;
    bool hasDeadEnds = false;
    bool isEmpty = false;
};

using AnswerReadings = std::vector<AnswerReading>;

/// Every way to read these pieces of output in the form that the rules give. `shortest` is the
/// number of moves in the shortest route, or -1 if there is no route.
AnswerReadings readingsOf(const AnswerRules& rules, const Maze& maze,
                          std::span<const std::string> pieces, int shortest);

} // namespace clew
