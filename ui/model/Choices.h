#pragma once

#include "algorithms/Catalogue.h"
#include "check/protocol/Protocol.h"
#include "maze/Recipe.h"

namespace clew::ui {

/// One of the built-in solvers, or the user's own.
class SolverChoice {
public:
    SolverChoice(const Solver& solver = solvers()[0]) : m_builtIn(&solver) {}
    static SolverChoice mine();
    /// The built-in ones in the table's order, then the user's.
    static std::vector<SolverChoice> all();
    static std::optional<SolverChoice> named(std::string_view name);

    bool isMine() const { return m_builtIn == nullptr; }
    const Solver& builtIn() const { return *m_builtIn; }
    std::string name() const { return isMine() ? "mine" : m_builtIn->name; }
    /// For the user's own solver, a placeholder that says how to run it.
    const Narration& narration() const;

    bool operator==(const SolverChoice&) const = default;

private:
    const Solver* m_builtIn;
};

/// How to run the user's own solver. Commands are as typed, and no shell reads them.
struct MySolver {
    std::string command;
    std::string build; ///< Run first, if it is not empty.
    std::string folder;
    SearchKind kind = SearchKind::DepthFirst;

    bool operator==(const MySolver&) const = default;
};

struct SearchChoice {
    SolverChoice solver;
    std::optional<SolverChoice> rival; ///< For a race.
    Order order = compass;

    std::vector<SolverChoice> runners() const;
    bool needsMySolver() const { return solver.isMine() || (rival && rival->isMine()); }

    bool operator==(const SearchChoice&) const = default;
};

/// The values of the controls.
struct Choices {
    Recipe recipe;
    SearchChoice search;
    MySolver mySolver;
};

} // namespace clew::ui
