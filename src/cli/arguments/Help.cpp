#include "cli/arguments/Help.h"

#include "algorithms/Catalogue.h"
#include "check/assignment/Assignment.h"
#include "formats/Formats.h"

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

std::string usageOf(const Command& command)
{
    std::string usage = command.call() + " [OPTIONS]";
    for (const Option& option : command.options) {
        if (option.isPositional()) {
            const char* more = option.times == Option::Times::Repeatable ? "..." : "";
            usage += option.times == Option::Times::Required
                         ? " " + option.names
                         : fmt::format(" [{}{}]", option.names, more);
        }
    }
    return usage + (command.takes == Command::Takes::Program ? " [-- PROGRAM...]" : "");
}

std::string meaningOf(const Option& flag)
{
    return flag.help + (flag.times == Option::Times::Required ? " (required)" : "");
}

std::string roff(std::string_view text)
{
    std::string escaped;
    for (const char symbol : text) {
        escaped += symbol == '\\'   ? "\\e"
                   : symbol == '\'' ? "\\(aq"
                   : symbol == '-'  ? "\\-"
                                    : std::string(1, symbol);
    }
    return escaped;
}

std::string manEntry(std::string_view name, std::string_view meaning, std::string_view value = "")
{
    return fmt::format(".TP\n\\fB{}\\fI {}\\fR\n\\&{}\n", roff(name), roff(value), roff(meaning));
}

/// A flag that is in `known` is listed by name only.
std::string manArguments(const Command& command, const std::vector<Option>& known)
{
    std::string text;
    std::string shared;
    for (const Option& option : command.options) {
        text += option.isPositional() ? manEntry(option.names, option.help) : "";
    }
    for (const Option& flag : flagsOf(command)) {
        if (std::ranges::count(known, flag.help, &Option::help) > 0) {
            shared += fmt::format("{}\\fB{}\\fR", shared.empty() ? "" : ",\n", roff(flag.names));
        } else {
            text += manEntry(flag.names, meaningOf(flag), flag.value);
        }
    }
    return text + (shared.empty() ? "" : ".PP\nAs under OPTIONS:\n" + shared + '\n') +
           ".PP\nExample:\n.nf\n  " + roff(command.example) + "\n.fi\n";
}

} // namespace

std::vector<Option> flagsOf(const Command& command)
{
    std::vector<Option> flags = {{"-h,--help", "", "Print this help"},
                                 {"--version", "", "Print the version"}};
    std::ranges::remove_copy_if(command.options, std::back_inserter(flags), &Option::isPositional);
    return flags;
}

std::string helpOf(const Command& command, std::span<const Command> subcommands)
{
    std::string positionals;
    std::string flags;
    std::string commands;
    for (const Option& option : command.options) {
        positionals +=
            option.isPositional() ? helpEntry(option.names, option.help, optionColumn) : "";
    }
    for (const Option& flag : flagsOf(command)) {
        flags += helpEntry(flag.names + (flag.takesValue() ? " " : "") + flag.value,
                           meaningOf(flag), optionColumn);
    }
    for (const Command& other : subcommands) {
        commands += helpEntry(other.name, other.summary, commandColumn);
    }
    return fmt::format("{}\n\nUsage: {}\n", command.summary, usageOf(command)) +
           helpSection("Arguments", positionals) + helpSection("Options", flags) +
           helpSection("Commands", commands) +
           helpSection("Example", "  " + command.example + '\n');
}

std::string manSections(const Command& root, std::span<const Command> subcommands)
{
    std::string text = ".SH OPTIONS\nDefaults are in parentheses.\n" + manArguments(root, {});
    text += ".SH COMMANDS\n";
    for (const Command& command : subcommands) {
        text += fmt::format(".SS {}\n{}.\n{}", roff(usageOf(command)), roff(command.summary),
                            manArguments(command, flagsOf(root)));
    }
    text += ".SH GENERATORS\n";
    for (const Generator& generator : generators()) {
        text += manEntry(generator.name, generator.narration.description);
    }
    text += ".SH SOLVERS\n";
    for (const Solver& solver : solvers()) {
        text += manEntry(solver.name, solver.narration.description);
    }
    text += ".SH FORMATS\n";
    for (const Format& format : formats()) {
        text += manEntry(format.name, format.description);
    }
    text += ".SH ASSIGNMENTS\n";
    for (const BuiltInAssignment& assignment : builtInAssignments()) {
        text += manEntry(assignment.name, assignment.description);
    }
    return text;
}

} // namespace clew::cli
