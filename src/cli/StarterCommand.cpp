#include "check/solver/Starters.h"
#include "cli/Commands.h"
#include "cli/output/Terminal.h"
#include "maze/Words.h"

#include <memory>

namespace clew::cli {

Command starterCommand()
{
    std::vector<std::string> languages;
    std::string examples;
    for (const Starter& starter : starters()) {
        languages.emplace_back(starter.language);
        examples += (examples.empty() ? "clew starter " : "\n  clew starter ") + languages.back() +
                    " > " + std::string(starter.fileName);
    }
    const auto chosen = std::make_shared<Starter>();
    return {.name = "starter",
            .summary = "Print a solver that reads the maze and leaves the search to you",
            .example = examples,
            .options = {{"LANGUAGE", "", listed(languages, "or"),
                         [chosen](const std::string& text) { *chosen = starterFor(text); },
                         Option::Times::Required, languages}},
            .run = [chosen](const ProgramWords&) {
                print(chosen->text());
                return ExitStatus::Done;
            }};
}

} // namespace clew::cli
