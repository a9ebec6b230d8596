#include "cli/arguments/CheckRequest.h"

#include "cli/arguments/Values.h"
#include "formats/Question.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "text/PlainText.h"

#include <fmt/core.h>

namespace clew::cli {
namespace {

std::vector<std::string> argumentsForFile(const std::string& path, const ReadOptions& reading)
{
    std::vector<std::string> arguments = {path.starts_with('-') ? "./" + path : path};
    for (const auto& [flag, value] : flagsOf(reading)) {
        if (value.starts_with('-')) {
            arguments.push_back(fmt::format("{}={}", flag, value));
        } else {
            arguments.insert(arguments.end(), {flag, value});
        }
    }
    return arguments;
}

} // namespace

Option CheckRequest::kindOption()
{
    const std::vector<std::string> kinds = {"lab", "dfs", "bfs", "printout"};
    return choiceOption(
        {.names = "KIND",
         .help =
             "lab for a course's lab, unchanged; dfs or bfs for a solver; printout for a drawing",
         .times = Option::Times::Required},
        "check", kinds, [this, kinds](std::size_t place) {
            search = searchKindNamed(kinds[place]);
            lab = kinds[place] == "lab";
        });
}

Option CheckRequest::assignmentOption()
{
    return {"--assignment", "FILE|NAME",
            "The lab of any course; 'clew list' has the built-in names",
            [this](const std::string& text) {
                assignment = loadAssignment(text);
                assignmentArgument = text;
            }};
}

std::vector<Option> CheckRequest::options()
{
    using Text = const std::string&;
    constexpr double secondsInADay = 86'400;
    return {
        {"FILE", "", "A lab, mazes to use in place of the built-in ones, or one saved printout",
         [this](Text text) { files.push_back(text); }, Option::Times::Repeatable},
        {"--timeout", "S", "Processor seconds for each run (10, and more on a large maze)",
         [this](Text text) { seconds = decimalNumber(text, 0.001, secondsInADay); }},
        {"--runs", "N", "How many times to run a program that prints a maze (20)",
         [this](Text text) { runs = static_cast<int>(wholeNumber(text, 1, 100'000)); }},
        {"--input", "TEXT", "The input for each of those runs; \\n starts a new line (5\\n20)",
         [this](Text text) { input = typedLines(text); }},
        {"--start", "R,C", "The start in a maze file, or the entrance of a printout",
         [this](Text text) { takeStart(reading, text); }},
        {"--goal", "R,C", "The goal in a maze file, or the exit of a printout",
         [this](Text text) { takeGoal(reading, text); }, Option::Times::Repeatable},
        {"--ends", "any", "Take a printout's entrance and exit from its drawing",
         [this](Text text) {
             if (text != "any") {
                 throw Error("the only choice is 'any'; or name the cells with --start and --goal");
             }
             anyEnds = true;
         }},
        {"--walls-only", "", "Check only the walls, and not the search's stars",
         [this](Text) { wallsOnly = true; }},
        {"--wall", "CHARS", "The symbols that are walls in the maze files",
         [this](Text text) { reading.legend.wall = text; }},
        {"--floor", "CHARS",
         "The symbols that are floor; with both --wall and --floor, nothing is guessed",
         [this](Text text) { reading.legend.floor = text; }},
        {"--from", "NAME", "The maze files' format (detected)",
         [this](Text text) { reading.format = &formatNamed(text); }},
        {"--json", "", "Print the result as JSON", [this](Text) { json = true; }},
    };
}

void CheckRequest::checkCombination(const ProgramWords& program, std::string_view call) const
{
    const auto refuseIf = [](bool wrong, const std::string& why) {
        if (wrong) {
            throw Error(why);
        }
    };
    const bool readsMazes = reading.format != nullptr || reading.legend != Legend();
    if (lab) {
        refuseIf(!program.empty(),
                 "Clew compiles and runs a lab itself, so give no command after --; for another "
                 "course's lab, 'clew assignment' takes the command");
        refuseIf(runs || input || anyEnds || wallsOnly || readsMazes || reading.start ||
                     !reading.goals.empty(),
                 "a lab is tried on its own sizes and endpoints, so it takes no flags for mazes or "
                 "printouts");
        return;
    }
    refuseIf(assignment.has_value(), "--assignment is for a lab, as in 'clew check lab PATH'");
    if (search) {
        refuseIf(program.empty(),
                 fmt::format("give the command that runs the solver after --, as in '{} -- python3 "
                             "solver.py'; a lab in Java needs none, with 'clew check lab PATH'",
                             call));
        refuseIf(runs || input, "--runs and --input are for checking a printout, not a solver");
        refuseIf(anyEnds || wallsOnly,
                 "--ends and --walls-only are for checking a printout, not a solver");
        refuseIf(files.empty() && (readsMazes || reading.start || !reading.goals.empty()),
                 "--start, --goal, --wall and --from say how to read a maze file; name one before "
                 "the --");
        return;
    }
    refuseIf(files.size() + (program.empty() ? 0 : 1) != 1,
             fmt::format("give either one file, as in '{0} output.txt', or a command after --, as "
                         "in '{0} -- ./maze'",
                         call));
    refuseIf(program.empty() && (runs || input || seconds),
             "--runs, --input and --timeout are for running a program; give its command after --, "
             "in place of the file");
    refuseIf(readsMazes, "--wall and --from are for maze files, not for a printout");
    refuseIf(anyEnds && (reading.start || !reading.goals.empty()),
             "give either --ends any, or --start and --goal");
    refuseIf(reading.goals.size() > 1, "a printout has one exit, so give --goal once");
    for (const Cell cell : {reading.start.value_or(Cell{}),
                            printoutOptions().rules.endpoints.goal.value_or(Cell{})}) {
        refuseIf(cell.row < 0 || cell.col < 0,
                 toString(cell) + " is outside the maze; rows and columns count from 0");
    }
}

std::vector<TestMaze> CheckRequest::loadMazes() const
{
    if (files.empty()) {
        return builtInMazes();
    }
    std::vector<TestMaze> mazes;
    for (const std::string& path : files) {
        Maze maze = loadMaze({.path = path, .reading = reading}, EndpointNeed::Placed).maze;
        if (path == "-") {
            mazes.push_back({"standard input", std::move(maze)});
        } else {
            mazes.push_back({plainLine(path), std::move(maze), argumentsForFile(path, reading)});
        }
    }
    return mazes;
}

PrintoutOptions CheckRequest::printoutOptions() const
{
    PrintoutOptions wanted{.rules = {{.start = reading.start}, anyEnds, wallsOnly},
                           .seconds = seconds};
    if (!reading.goals.empty()) {
        wanted.rules.endpoints.goal = reading.goals.front();
    }
    wanted.runs = runs.value_or(wanted.runs);
    wanted.input = input.value_or(wanted.input);
    return wanted;
}

} // namespace clew::cli
