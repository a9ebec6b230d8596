#pragma once

#include "check/assignment/Assignment.h"

namespace clew {

/// The test mazes of an assignment, which are the same on every run. Their walls are solid cells.
/// The first is of medium size and has no loop. Those without a route come last.
std::vector<Maze> mazesFor(const Assignment& assignment);

/// A few small mazes with open areas, in which a route can run beside itself.
std::vector<Maze> roomsFor(const Assignment& assignment);

/// One maze with a route. `size` counts the symbols of its file.
Maze courseMaze(const Assignment& assignment, Size size, std::uint32_t seed);

/// Turns any maze into blocks, with its ends where the course's programs look for them. Throws
/// Error if it has no start or goal.
Maze fittedTo(const Assignment& assignment, const Maze& maze);

} // namespace clew
