#include "algorithms/ByHand.h"

#include "maze/Error.h"
#include "maze/Words.h"

#include <fmt/core.h>

namespace clew {

void requireByHand(const Solver& solver, std::string_view done)
{
    if (solver.byHand) {
        return;
    }
    std::vector<std::string> names;
    for (const Solver& other : solvers()) {
        if (other.byHand) {
            names.push_back(other.name);
        }
    }
    throw Error(fmt::format("{} cannot be {}; choose {}", solver.name, done, listed(names, "or")));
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
