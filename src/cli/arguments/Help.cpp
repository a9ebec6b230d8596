#include "cli/arguments/Help.h"

#include <fmt/core.h>

#include <sstream>

namespace clew::cli {
namespace {

constexpr std::size_t helpWidth = 80;
constexpr std::size_t optionColumn = 24;
constexpr std::size_t commandColumn = 14;

/// A name, and its meaning wrapped in a column that begins at `column`.
std::string helpEntry(const std::string& name, const std::string& meaning, std::size_t column)
{
    std::string done;
    std::string line = "  " + name + " ";
    bool full = line.size() >= column;
    std::istringstream words(meaning);
    for (std::string word; words >> word; full = false) {
        if (full || line.size() + 1 + word.size() > helpWidth) {
            done += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
            line.clear();
        }
        line = fmt::format("{:<{}} {}", line, column - 1, word);
    }
    return done + line + '\n';
}

std::string helpSection(const char* heading, const std::string& entries)
{
    return entries.empty() ? "" : fmt::format("\n{}:\n{}", heading, entries);
}

} // namespace

std::string helpOf(const Command& command, const std::string& call, std::span<const Command> listed)
{
    std::string usage = call + " [OPTIONS]";
    std::string positionals;
    std::string options = helpEntry("-h,--help", "Print this help", optionColumn) +
                          helpEntry("--version", "Print the version", optionColumn);
    for (const Option& option : command.options) {
        const bool required = option.times == Option::Times::Required;
        if (option.isPositional()) {
            const char* more = option.times == Option::Times::Repeatable ? "..." : "";
            usage += required ? " " + option.names : fmt::format(" [{}{}]", option.names, more);
            positionals += helpEntry(option.names, option.help, optionColumn);
        } else {
            options += helpEntry(option.names + (option.value.empty() ? "" : " ") + option.value,
                                 option.help + (required ? " (required)" : ""), optionColumn);
        }
    }
    if (command.takes == Command::Takes::Program) {
        usage += " [-- PROGRAM...]";
    }
    std::string commands;
    for (const Command& other : listed) {
        commands += helpEntry(other.name, other.summary, commandColumn);
    }
    return fmt::format("{}\n\nUsage: {}\n", command.summary, usage) +
           helpSection("Positionals", positionals) + helpSection("Options", options) +
           helpSection("Commands", commands) +
           helpSection("Example", "  " + command.example + '\n');
}

} // namespace clew::cli
