#include "cli/arguments/Arguments.h"

#include "cli/arguments/Completion.h"
#include "cli/arguments/Help.h"
#include "cli/arguments/OwnInput.h"
#include "cli/output/Terminal.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

namespace clew::cli {
namespace {

/// A repeatable positional argument is taken from the words that CLI11 leaves over, because CLI11's
/// own lists would split "[a,b]" in two.
bool takesTheRest(const Option& option)
{
    return option.isPositional() && option.times == Option::Times::Repeatable;
}

CLI::Option* declare(CLI::App& app, const Option& option)
{
    if (!option.takesValue()) {
        return app.add_flag(option.names, option.help);
    }
    CLI::Option* declared = app.add_option(option.names)->description(option.help);
    declared->type_name(option.value)->required(option.times == Option::Times::Required);
    // As in most programs, a flag that is given again overrides the earlier one.
    return declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

/// Splits "--title=" into "--title" and "", because CLI11 would use the next argument as its value.
std::vector<std::string> withEmptyValuesApart(const Command& command, ProgramWords words)
{
    const auto wantsValue = [&command](const std::string& word) {
        return std::ranges::any_of(command.options, [&word](const Option& option) {
            return !option.isPositional() && option.takesValue() &&
                   std::ranges::count(option.spellings(), word) > 0;
        });
    };
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        if (word->ends_with('=') && wantsValue(word->substr(0, word->size() - 1))) {
            word->pop_back();
            word = words.emplace(word + 1);
        } else if (wantsValue(*word) && word + 1 != words.end()) {
            ++word;
        }
    }
    return words;
}

/// CLI11 gives "true" for a flag that stands alone, and otherwise what follows its "=".
bool isOn(const std::string& flagValue)
{
    bool on = false;
    if (!CLI::detail::lexical_cast(flagValue, on)) {
        throw Error(fmt::format("'{}' is neither true nor false", flagValue));
    }
    return on;
}

[[noreturn]] void refuseExtra(const Command& command, const std::string& word)
{
    if (!word.starts_with('-')) {
        throw Error(fmt::format("unexpected argument '{}'; see '{} --help'", word, command.call()));
    }
    std::vector<std::string> names;
    for (const Option& flag : flagsOf(command)) {
        names.push_back(flag.spellings().back());
    }
    throw Error(unknownName("option", word.substr(0, word.find('=')), names));
}

void passValues(const Option& option, const std::vector<std::string>& values, NamedFiles& files)
{
    const bool all = option.times == Option::Times::Repeatable;
    for (const std::string& value :
         std::span(values).last(all || values.empty() ? values.size() : 1)) {
        try {
            if (option.takesValue()) {
                option.take(value);
                files.add(option, value);
            } else if (isOn(value)) {
                option.take("");
            }
        } catch (const Error& error) {
            if (option.isPositional() || !option.choices.empty()) {
                throw;
            }
            throw Error(fmt::format("{}: {}", option.spellings().back(), error.what()));
        }
    }
}

} // namespace

ExitStatus dispatch(const Command& root, std::span<const Command> commands,
                    std::vector<std::string> arguments)
{
    // The installer uses --man-sections, and the shell uses --complete.
    if (arguments == std::vector<std::string>{"--man-sections"}) {
        print(manSections(root, commands));
        return ExitStatus::Done;
    }
    const bool completing = arguments.size() > 1 && arguments[0] == "--complete";
    arguments.erase(arguments.begin(), arguments.begin() + (completing ? 1 : 0));

    const bool hasName = arguments.size() > (completing ? 1 : 0);
    const auto named = std::ranges::find(commands, hasName ? arguments[0] : "", &Command::name);
    const bool isRoot = named == commands.end();
    const Command& command = isRoot ? root : *named;
    const auto subcommands = isRoot ? commands : commands.first(0);
    arguments.erase(arguments.begin(), arguments.begin() + (isRoot ? 0 : 1));
    if (completing) {
        const auto choices = completionsOf(command, subcommands, arguments);
        for (const std::string& choice : choices.value_or(ProgramWords())) {
            print(choice + '\n');
        }
        return choices ? ExitStatus::Done : ExitStatus::No;
    }

    const bool firstIsWord = !arguments.empty() && !arguments[0].starts_with('-');

    ProgramWords program;
    if (const auto dashes = std::ranges::find(arguments, "--");
        command.takes == Command::Takes::Program && dashes != arguments.end()) {
        program.assign(dashes + 1, arguments.end());
        arguments.erase(dashes, arguments.end());
    }

    CLI::App app(command.summary, command.call());
    app.allow_extras()->allow_windows_style_options(false);
    app.set_version_flag("--version", "clew " CLEW_VERSION);
    std::vector<CLI::Option*> declared;
    declared.reserve(command.options.size());
    for (const Option& option : command.options) {
        declared.push_back(takesTheRest(option) ? nullptr : declare(app, option));
    }
    try {
        arguments = withEmptyValuesApart(command, std::move(arguments));
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        print(helpOf(command, subcommands));
        return ExitStatus::Done;
    } catch (const CLI::CallForVersion& version) {
        print(fmt::format("{}\n", version.what()));
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see '{} --help'", error.what(), command.call()));
    }
    std::vector<std::string> rest;
    std::vector<std::string> extras;
    const bool wantsRest = std::ranges::any_of(command.options, takesTheRest);
    for (const std::string& word : app.remaining()) {
        if (word != "--") {
            (wantsRest && (word == "-" || !word.starts_with('-')) ? rest : extras).push_back(word);
        }
    }
    // A mistyped subcommand is read as a file name. That error explains the rest, so it is first.
    if (!extras.empty() && !(isRoot && firstIsWord)) {
        refuseExtra(command, extras[0]);
    }
    NamedFiles files;
    for (std::size_t place = 0; place < declared.size(); ++place) {
        passValues(command.options[place],
                   declared[place] != nullptr ? declared[place]->results() : rest, files);
    }
    if (!extras.empty()) {
        refuseExtra(command, extras[0]);
    }
    files.addProgram(program);
    files.refuseToOverwriteInput();
    return command.run(program);
}

} // namespace clew::cli
