#include "ui/model/Choices.h"

namespace clew::ui {

SolverChoice SolverChoice::mine()
{
    SolverChoice choice;
    choice.m_builtIn = nullptr;
    return choice;
}

std::vector<SolverChoice> SolverChoice::all()
{
    std::vector<SolverChoice> choices(solvers().begin(), solvers().end());
    choices.push_back(mine());
    return choices;
}

std::optional<SolverChoice> SolverChoice::named(std::string_view name)
{
    for (const SolverChoice choice : all()) {
        if (choice.name() == name) {
            return choice;
        }
    }
    return std::nullopt;
}

const Narration& SolverChoice::narration() const
{
    static const Narration own{
        .title = "My solver",
        .description = "Runs your own program on this maze, and stops at its first wrong step.",
        .structureTitle = "Your stack or queue appears here when your solver runs.",
        .pseudocode = {"your own program decides each step",
                       "click Solve, or press F5, to run it"}};
    return isMine() ? own : m_builtIn->narration;
}

std::vector<SolverChoice> SearchChoice::runners() const
{
    return rival ? std::vector{solver, *rival} : std::vector{solver};
}

} // namespace clew::ui
