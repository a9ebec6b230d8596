#pragma once

#include "maze/Direction.h"

namespace clew {

/// The state that an algorithm has given a cell. Where several cells share a pixel, the mark that
/// is later in this list is shown.
enum class Mark : std::uint8_t {
    None,
    Uncarved,
    Visited,
    DeadEnd,
    VisitedFromGoal,
    Queued,
    QueuedFromGoal,
    Carving,
    Path,
    Fault,
};

inline constexpr int markCount = static_cast<int>(Mark::Fault) + 1;

/// A cell's Mark in the high four bits, and in the low four its link: the side that it was reached
/// from, if any.
enum class Look : std::uint8_t {};

constexpr Look lookOf(Mark mark, std::optional<Side> link = std::nullopt)
{
    return static_cast<Look>(static_cast<unsigned>(mark) << 4U |
                             (link ? mostSides | ordinal(*link) : 0U));
}

constexpr Mark markOf(Look look)
{
    return static_cast<Mark>(static_cast<unsigned>(look) >> 4U);
}

constexpr std::optional<Side> linkOf(Look look)
{
    const auto bits = static_cast<unsigned>(look);
    return (bits & mostSides) != 0 ? std::optional(static_cast<Side>(bits % mostSides))
                                   : std::nullopt;
}

/// The difference of two looks. Applied to either, it gives the other.
constexpr Look operator^(Look a, Look b)
{
    return static_cast<Look>(static_cast<unsigned>(a) ^ static_cast<unsigned>(b));
}

} // namespace clew
