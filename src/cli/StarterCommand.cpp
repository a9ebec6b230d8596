#include "check/protocol/Starters.h"
#include "cli/Commands.h"
#include "cli/output/Terminal.h"
#include "formats/write/Output.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"

#include <filesystem>
#include <memory>

namespace clew::cli {
namespace {

void saveStarter(const Starter& starter, const std::string& path)
{
    std::error_code missing;
    if (exists(std::filesystem::symlink_status(platform::nativePath(path), missing))) {
        throw Error(path + ": there is already such a file, and it may hold your work; choose "
                           "another name");
    }
    saveFile(path, [&](Output& file) { file.write(starter.text()); });
    tell("saved " + path + "; write your search in its solve()");
}

} // namespace

Command starterCommand()
{
    std::vector<std::string> languages;
    std::string examples;
    for (const Starter& starter : starters()) {
        languages.emplace_back(starter.language);
        examples += (examples.empty() ? "clew starter " : "\n  clew starter ") + languages.back() +
                    " -o " + std::string(starter.fileName);
    }
    const auto chosen = std::make_shared<Starter>();
    const auto output = std::make_shared<std::string>("-");
    return {.name = "starter",
            .summary = "Print a solver that reads the maze and leaves the search to you",
            .example = examples,
            .options = {{"LANGUAGE", "", listed(languages, "or"),
                         [chosen](const std::string& text) { *chosen = starterFor(text); },
                         Option::Times::Required, languages},
                        {"-o,--output", "FILE", "The file to save it as, which must be new",
                         [output](const std::string& text) { *output = text; }}},
            .run = [chosen, output](const ProgramWords&) {
                *output == "-" ? print(chosen->text()) : saveStarter(*chosen, *output);
                return ExitStatus::Done;
            }};
}

} // namespace clew::cli
