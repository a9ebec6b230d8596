#pragma once

#include "check/judge/Examiner.h"
#include "check/judge/Frontier.h"

namespace clew {

/// A recording, read as the steps of a search.
struct Interpretation {
    enum class Basis {
        Container,
        Recursion,
        /// The order in which cells were first painted or marked; Clew adds the pops between them.
        /// This is for a search whose frontier cannot be seen, such as a plain array.
        Trail,
    };
    Basis basis = Basis::Trail;
    std::vector<PlacedStep> steps;
};

/// Each run has only one interpretation, which depends on its frontier.
Interpretation interpret(const Recording& seen, const std::optional<Frontier>& frontier,
                         const Task& task);

} // namespace clew
