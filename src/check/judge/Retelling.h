#pragma once

#include "check/protocol/Protocol.h"
#include "check/run/Observation.h"

namespace clew {

/// A lab's deeds, told as the steps of a search.
struct Retelling {
    enum class Source {
        Container,
        Recursion,
        /// The order in which cells were first touched, with the steps back that must lie between.
        /// It needs no stack or queue that can be seen.
        Trail,
    };

    Source source = Source::Container;
    std::vector<SolverStep> steps;
    std::vector<Statement> statements;
    std::vector<std::size_t> deeds; ///< For each step, the place of the deed that made it.

    void add(SolverStep step, Statement statement, std::size_t deed);
};

/// Every way in which the deeds might be a search of this maze, the most literal first. A student
/// may keep cells in any container or none, and number them in several ways.
std::vector<Retelling> retellingsOf(const Observation& seen, const Task& task);

/// The cell that a deed puts or takes, under each of the ways of numbering cells.
enum class CellNumbering { Plain, Swapped, FromOne, SwappedFromOne };
std::optional<Cell> cellMeantBy(const Deed& deed, CellNumbering numbering, Size size);

} // namespace clew
