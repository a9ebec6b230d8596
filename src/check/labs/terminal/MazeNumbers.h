#pragma once

#include "check/run/java/Observer.h"

namespace clew {

/// What one of the terminal lab's numbers stands for, in the order of the lab's own signatures.
enum class MazeNumber { Rows, Cols, StartRow, EndRow };

/// What each int or boolean parameter stands for, if its name tells.
std::vector<std::optional<MazeNumber>> meaningsOfParameters(const LabMethod& method);

/// The order in which a method takes the first `count` of them: the lab's, unless its names give
/// another.
std::vector<MazeNumber> orderOfParameters(const LabMethod& method, int count);

/// The rows of the entrance and the exit, as the lab counts them, if it holds them.
std::optional<int> startRowIn(const Observation& seen);
std::optional<int> endRowIn(const Observation& seen);

} // namespace clew
