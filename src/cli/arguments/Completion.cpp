#include "cli/arguments/Completion.h"

#include "cli/arguments/Help.h"

#include <algorithm>

namespace clew::cli {

std::optional<std::vector<std::string>> completionsOf(const Command& command,
                                                      std::span<const Command> subcommands,
                                                      std::span<const std::string> words)
{
    // Bash splits --solver=bfs into three words.
    const auto typed = words.first(words.size() - 1);
    const auto before = std::find_if(typed.rbegin(), typed.rend(),
                                     [](const std::string& word) { return word != "="; });
    std::vector<std::string> flags;
    for (const Option& option : flagsOf(command)) {
        const std::vector<std::string> names = option.spellings();
        if (option.takesValue() && before != typed.rend() &&
            std::ranges::count(names, *before) > 0) {
            const bool isPath =
                option.value == "FILE" || option.value == "FOLDER" || option.value == "PATH";
            return isPath ? std::nullopt : std::optional(option.choices);
        }
        std::ranges::copy_if(names, std::back_inserter(flags),
                             [](const std::string& name) { return name.starts_with("--"); });
    }
    if (words.back().starts_with('-')) {
        return flags;
    }
    std::vector<std::string> first = namesOf(subcommands);
    if (first.empty() && !command.options.empty()) {
        first = command.options[0].choices;
    }
    return typed.empty() && !first.empty() ? std::optional(first) : std::nullopt;
}

} // namespace clew::cli
