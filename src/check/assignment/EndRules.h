#pragma once

#include "check/assignment/Assignment.h"

namespace clew {

/// Where an assignment allows the start, or the goal, to be.
struct EndRule {
    Spot spot = Spot::Anywhere;
    bool isGap = false; ///< It is a gap in the outer wall.
    // If the program is not told where an end is, it gets the place that most courses use.
    bool isFirstPlace = false;
    bool isLastPlace = false;
};

/// The rule for the start, and the rule for the goal.
std::pair<EndRule, EndRule> endRulesOf(const Assignment& assignment);

/// The cells that the rule allows, in reading order. The cell of a gap has not been opened yet.
std::vector<Cell> placesFor(const Maze& maze, const EndRule& rule, bool border);

} // namespace clew
