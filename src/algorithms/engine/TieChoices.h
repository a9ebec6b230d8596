#pragma once

#include <cstdint>
#include <map>

namespace clew {

/// Where someone breaks a priority queue's ties in a way of their own. For a pop, counted from 0,
/// it gives a place among the entries of the lowest key, where 0 is the one that usually leaves.
using TieChoices = std::map<std::int64_t, std::size_t>;

} // namespace clew
