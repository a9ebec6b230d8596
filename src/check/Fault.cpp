#include "check/Fault.h"

namespace clew {

std::string_view nameOf(Fault fault)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"outside", "wall", "revisit", "order", "missed-neighbour", "stopped-early", "opening",
         "unreachable", "loop", "not-depth-first", "stars", "no-maze", "timeout", "crash",
         "output-limit", "not-started"});
    static_assert(names.size() == static_cast<std::size_t>(Fault::NotStarted) + 1);
    return names[static_cast<std::size_t>(fault)];
}

} // namespace clew
