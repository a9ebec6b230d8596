#include "algorithms/ByHand.h"

#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {

void requireByHand(const Solver& solver, std::string_view done)
{
    if (!solver.byHand) {
        throw Error(fmt::format("{} cannot be {}; choose {}", solver.name, done,
                                listed(namesOf(solvers(), &Solver::byHand), "or")));
    }
}

std::string inWords(const Order& order)
{
    std::vector<std::string> sides;
    for (const Direction side : order) {
        sides.emplace_back(nameOf(side));
    }
    return listed(sides, "and then");
}

} // namespace clew
