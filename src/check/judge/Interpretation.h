#pragma once

#include "check/judge/Examiner.h"
#include "check/judge/Frontier.h"

namespace clew {

/// A recording, read as the steps of a search.
struct Interpretation {
    enum class Basis {
        Container,
        Recursion,
        /// The order in which cells were first touched, with the steps back that must lie between.
        /// It is for a search whose frontier cannot be seen, such as one in a plain array.
        Trail,
    };
    Basis basis = Basis::Trail;
    std::vector<PlacedStep> steps;
};

/// There is one interpretation of each run, which its frontier decides.
Interpretation interpret(const Recording& seen, const std::optional<Frontier>& frontier,
                         const Task& task);

} // namespace clew
