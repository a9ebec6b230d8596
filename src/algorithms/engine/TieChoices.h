#pragma once

#include <cstdint>
#include <map>

namespace clew {

/// The user's own way to break a priority queue's ties. It maps the number of a pop, from 0, to a
/// position among the entries with the lowest key. Position 0 is the entry that usually leaves.
using TieChoices = std::map<std::int64_t, std::size_t>;

} // namespace clew
