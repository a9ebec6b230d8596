#include "check/Fault.h"

namespace clew {

namespace {

struct FaultWords {
    std::string_view name;
    std::string_view gist;
};

constexpr auto faultWords = std::to_array<FaultWords>({
    {"outside", "outside the maze"},
    {"wall", "through a wall"},
    {"revisit", "a cell explored twice"},
    {"order", "the wrong cell taken out"},
    {"missed-neighbour", "a neighbour was missed"},
    {"stopped-early", "it stopped too early"},
    {"opening", "a wrong opening"},
    {"unreachable", "cells are cut off"},
    {"loop", "a loop"},
    {"not-depth-first", "not carved depth-first"},
    {"stars", "the wrong cells starred"},
    {"no-maze", "no maze was printed"},
    {"timeout", "it ran out of time"},
    {"crash", "it ended with an error"},
    {"output-limit", "it printed too much"},
    {"not-started", "it could not be started"},
});
static_assert(faultWords.size() == static_cast<std::size_t>(Fault::NotStarted) + 1);

} // namespace

std::string_view nameOf(Fault fault)
{
    return faultWords[static_cast<std::size_t>(fault)].name;
}

std::string_view gistOf(Fault fault)
{
    return faultWords[static_cast<std::size_t>(fault)].gist;
}

} // namespace clew
