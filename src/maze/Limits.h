#pragma once

#include "maze/Cell.h"

namespace clew {

inline constexpr int maxSide = 65'535;
inline constexpr std::int64_t maxCells = std::int64_t{1} << 28;

/// The cost of entering a cell runs from plainCost to maxCost.
inline constexpr int plainCost = 1;
inline constexpr int mudCost = 5;
inline constexpr int maxCost = 9;

/// Throws Error unless a maze may be this large. Call it before allocating for a claimed size.
Size checkedSize(std::int64_t rows, std::int64_t cols);

/// Throws Error unless the cell, which is to be the "start" or a "goal", lies in a maze of this
/// size.
void requireInside(Size size, Cell cell, std::string_view role);

} // namespace clew
