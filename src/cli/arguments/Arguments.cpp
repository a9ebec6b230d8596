#include "cli/arguments/Arguments.h"

#include "cli/arguments/Completion.h"
#include "cli/arguments/Help.h"
#include "cli/output/Terminal.h"
#include "maze/Error.h"
#include "maze/Words.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

namespace clew::cli {
namespace {

CLI::Option* declare(CLI::App& app, const Option& option)
{
    if (!option.takesValue()) {
        return app.add_flag(option.names, option.help);
    }
    CLI::Option* declared = app.add_option(option.names)->description(option.help);
    declared->type_name(option.value)->required(option.times == Option::Times::Required);
    if (option.times == Option::Times::Repeatable && option.isPositional()) {
        declared->expected(0, -1)->allow_extra_args();
    }
    // As in most programs, a flag that is given again overrides the earlier one.
    return declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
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

void handOver(const Option& option, const std::vector<std::string>& values)
{
    const bool all = option.times == Option::Times::Repeatable;
    for (const std::string& value :
         std::span(values).last(all || values.empty() ? values.size() : 1)) {
        try {
            option.take(option.takesValue() ? value : std::string());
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
    // These two serve the installer and the shell.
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
        declared.push_back(declare(app, option));
    }
    try {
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
    const std::vector<std::string> extras = app.remaining();
    const auto extra = std::ranges::find_if(extras, [](const auto& word) { return word != "--"; });
    // A mistyped subcommand is taken for a file, and that mistake explains any that follow it.
    if (extra != extras.end() && !(isRoot && firstIsWord)) {
        refuseExtra(command, *extra);
    }
    for (std::size_t place = 0; place < declared.size(); ++place) {
        handOver(command.options[place], declared[place]->results());
    }
    if (extra != extras.end()) {
        refuseExtra(command, *extra);
    }
    return command.run(program);
}

} // namespace clew::cli
