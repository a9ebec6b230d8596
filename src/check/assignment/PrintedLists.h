#pragma once

#include "maze/Cell.h"

#include <vector>

namespace clew {

// A program prints its answer among prompts, counts and other lists. So these give every list that
// a text may hold, in the order in which they were printed.

/// Lists of pairs such as (1, 2), [1 2], 1,2 or "row 1, col 2". The first number is put in `row`.
std::vector<std::vector<Cell>> cellListsIn(std::string_view text);

/// Lists of `letters`, which stand for north, south, east and west, or of words such as "up".
std::vector<std::vector<Direction>> moveListsIn(std::string_view text, std::string_view letters);

/// Every whole number.
std::vector<int> numbersIn(std::string_view text);

} // namespace clew
