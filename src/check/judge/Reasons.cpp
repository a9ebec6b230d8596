#include "check/judge/Reasons.h"

#include <fmt/core.h>

namespace clew {

std::string youPushed(const Terms& terms, Cell cell)
{
    return fmt::format("you {} {}", terms.pushed, toString(cell));
}

std::string youTookBut(const Terms& terms, Cell cell)
{
    return fmt::format("you took {} from the {}, but ", toString(cell), terms.container);
}

std::string pushedWithoutPassage(const Terms& terms, Cell from, Cell to)
{
    const std::string did = youPushed(terms, to);
    if (const auto side = sideBetween(from, to)) {
        return fmt::format("{}, but the cell you are exploring, {}, has a wall on its {} side.",
                           did, toString(from), nameOf(*side));
    }
    if (from == to) {
        return did + ", which is the cell you are exploring, and not a neighbour of it.";
    }
    return fmt::format("{}, which is not next to {}, the cell you are exploring. A search moves "
                       "one cell north, south, east or west.",
                       did, toString(from));
}

std::string pushedTooSoon(const Terms& terms, Cell cell)
{
    return fmt::format("{} before you had {} any cell to explore from.", youPushed(terms, cell),
                       terms.popped);
}

std::string leftUntried(const Terms& terms, Cell from, Cell missed)
{
    return fmt::format("you moved on from {} without trying {}, its open neighbour to the {}. A "
                       "search has finished with a cell only when it has {} every unvisited "
                       "neighbour.",
                       toString(from), toString(missed), nameOf(*sideBetween(from, missed)),
                       terms.pushed);
}

std::string notItsTurn(SearchKind kind, Cell next, PlaceInLine taken)
{
    const bool otherEnd = taken == PlaceInLine::LastToLeave;
    if (kind == SearchKind::DepthFirst) {
        return fmt::format("{} is on top. {}", toString(next),
                           otherEnd ? "Taking the oldest cell is how a queue behaves."
                                    : "A stack gives back its newest cell first.");
    }
    return fmt::format("{} has waited longer. {}", toString(next),
                       otherEnd ? "That is how a stack behaves."
                                : "A queue gives back its oldest cell first.");
}

} // namespace clew
