#pragma once

#include "check/assignment/Draft.h"
#include "check/assignment/ExampleMaze.h"

namespace clew {

/// Tries each way to read the example with each form of answer, and puts in the draft the pair that
/// best explains what the program printed.
void matchAnswer(Draft& draft, std::span<const ExampleMaze> examples);

} // namespace clew
