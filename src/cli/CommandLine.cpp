#include "cli/CommandLine.h"

#include "cli/Commands.h"
#include "cli/arguments/Arguments.h"
#include "cli/output/Terminal.h"
#include "platform/Platform.h"

namespace clew::cli {
namespace {

std::vector<Command> subcommands()
{
    std::vector<Command> commands;
    commands.push_back(generateCommand());
    commands.push_back(solveCommand());
    commands.push_back(infoCommand());
    commands.push_back(compareCommand());
    commands.push_back(convertCommand());
    commands.push_back(checkCommand());
    commands.push_back(assignmentCommand());
    commands.push_back(gradeCommand());
    commands.push_back(gradebookCommand());
    commands.push_back(starterCommand());
    commands.push_back(renderCommand());
    commands.push_back(worksheetCommand());
    commands.push_back(slidesCommand());
    commands.push_back(listCommand());
    return commands;
}

} // namespace

int runCommandLine(std::vector<std::string> arguments, const OpenWindow& openWindow)
{
    platform::prepareStandardStreams();
    try {
        const std::vector<Command> commands = subcommands();
        const ExitStatus status =
            dispatch(windowCommand(openWindow, commands), commands, std::move(arguments));
        flushOutput();
        return static_cast<int>(status);
    } catch (const std::bad_alloc&) {
        tell("clew: out of memory; try a smaller maze, or close other programs");
    } catch (const std::exception& error) {
        tell(std::string("clew: ") + error.what());
    }
    return static_cast<int>(ExitStatus::BadInput);
}

} // namespace clew::cli
