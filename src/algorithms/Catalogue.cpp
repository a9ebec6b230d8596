#include "algorithms/Catalogue.h"

#include "maze/Error.h"
#include "maze/Words.h"

namespace clew {
namespace {

template <typename Algorithm>
const Algorithm& named(std::span<const Algorithm> table, std::string_view kind,
                       std::string_view name)
{
    for (const Algorithm& algorithm : table) {
        if (algorithm.name == name) {
            return algorithm;
        }
    }
    throw Error(unknownName(kind, name, namesOf(table)));
}

} // namespace

// Declares the function `describe` from an algorithm's file, and adds its result to `all`.
#define CLEW_ADD(describe)                                                                         \
    extern decltype(all)::value_type describe();                                                   \
    all.push_back(describe());                                                                     \
    all.back().narration.id = all.back().name

static std::vector<Generator> allGenerators()
{
    std::vector<Generator> all;
    CLEW_ADD(backtrackerGenerator);
    CLEW_ADD(binaryTreeGenerator);
    CLEW_ADD(sidewinderGenerator);
    CLEW_ADD(primGenerator);
    CLEW_ADD(kruskalGenerator);
    CLEW_ADD(wilsonGenerator);
    CLEW_ADD(aldousBroderGenerator);
    CLEW_ADD(ellerGenerator);
    CLEW_ADD(huntAndKillGenerator);
    CLEW_ADD(divisionGenerator);
    return all;
}

static std::vector<Solver> allSolvers()
{
    std::vector<Solver> all;
    CLEW_ADD(depthFirstSolver);
    CLEW_ADD(breadthFirstSolver);
    CLEW_ADD(dijkstraSolver);
    CLEW_ADD(aStarSolver);
    CLEW_ADD(greedySolver);
    CLEW_ADD(bidirectionalSolver);
    CLEW_ADD(wallFollowerSolver);
    CLEW_ADD(deadEndFillSolver);
    CLEW_ADD(recursiveSolver);
    return all;
}

std::span<const Generator> generators()
{
    static const std::vector<Generator> table = allGenerators();
    return table;
}

std::span<const Solver> solvers()
{
    static const std::vector<Solver> table = allSolvers();
    return table;
}

const Generator& generatorNamed(std::string_view name)
{
    return named(generators(), "generator", name);
}

const Solver& solverNamed(std::string_view name)
{
    return named(solvers(), "solver", name);
}

} // namespace clew
