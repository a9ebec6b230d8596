#pragma once

#include "check/run/java/JavaProgram.h"

namespace clew {

/// What one of the terminal lab's numbers stands for, in the order of the lab's own signatures.
enum class MazeNumber { Rows, Cols, StartRow, EndRow };

/// The meaning of a parameter, if its name is one that the hand-out or an IDE would give it.
std::optional<MazeNumber> meaningOf(const JavaProgram::Parameter& parameter);

/// For each parameter of makeMaze() or a constructor. The ints come in the lab's order, unless
/// all their names show another order.
std::vector<std::optional<MazeNumber>>
meaningsOf(std::span<const JavaProgram::Parameter> parameters);

} // namespace clew
