#include "cli/WindowCommand.h"

#include "algorithms/ByHand.h"
#include "algorithms/Lesson.h"
#include "check/assignment/Assignment.h"
#include "cli/arguments/MazeOptions.h"
#include "cli/arguments/Values.h"
#include "formats/Question.h"
#include "maze/Error.h"
#include "maze/Words.h"
#include "platform/FileNames.h"
#include "platform/Platform.h"

#include <fmt/core.h>

#include <filesystem>

namespace clew::cli {
namespace {

void requireFile(const std::string& path, std::span<const Command> subcommands)
{
    std::error_code ignored;
    if (path == "-" || std::filesystem::exists(platform::nativePath(path), ignored)) {
        return;
    }
    if (path.find_first_of("./\\") != std::string::npos) {
        throw Error(fmt::format("{}: there is no such file", path));
    }
    throw Error(unknownName("command or file", path, namesOf(subcommands)));
}

void checkRequest(const WindowRequest& request)
{
    checkCombination(request.maze);
    if (!request.maze.path &&
        ((request.maze.rows && request.maze.cols) || request.maze.shape || request.maze.grid)) {
        request.maze.recipeOver({});
    }
    if (request.check.has_value() == request.program.empty()) {
        throw Error(
            "--check and a command after -- go together: clew --check dfs -- python3 solver.py");
    }
    if (const MazeRequest& maze = request.maze;
        !request.lessons.empty() &&
        (maze.path || maze.rows || maze.cols || maze.generator || maze.seed || maze.grid ||
         maze.reading.start || !maze.reading.goals.empty())) {
        throw Error(
            "--lessons shows the mazes in its folder, so it cannot be used with another maze");
    }
    if (request.practice && (request.check || request.step || !request.lessons.empty())) {
        throw Error(
            "with --practice you take every step yourself, so it cannot be used with --check, "
            "--step or --lessons");
    }
    if (request.play && (request.practice || request.check || request.step || request.lab ||
                         !request.lessons.empty())) {
        throw Error("with --play you walk the maze yourself, so it cannot be used with "
                    "--practice, --check, --step, --lab or --lessons");
    }
    if (request.practice) {
        requireByHand(request.search.solverOrDefault(), "practised");
    }
    if (request.lab && (request.maze.path || request.check || request.step || request.practice ||
                        !request.lessons.empty())) {
        throw Error("--lab opens on the maze that shows the lab's first wrong step, so it cannot "
                    "be used with a file, --check, --step, --practice or --lessons");
    }
    if (!request.assignment.empty() && !request.lab) {
        throw Error("--assignment goes with --lab PATH, or with check, grade or generate");
    }
    if (!platform::hasDisplay()) {
        throw Error("there is no display to open the window on; in a terminal, try 'clew solve "
                    "--rows 10 --cols 20'");
    }
}

/// Reads the file. Returns nothing if it is unclear how to read it and it can be read again: the
/// window then reads it, and asks the user.
std::optional<MazeFile> fileUnlessInDoubt(const MazeRequest& request)
{
    std::error_code ignored;
    const bool again = *request.path != "-" && std::filesystem::is_regular_file(
                                                   platform::nativePath(*request.path), ignored);
    try {
        MazeFile file = loadMaze(request, EndpointNeed::Optional);
        // The window also knows the legends that the user gave for earlier files.
        return again && (!file.assumed.empty() || !file.maze.hasEndpoints())
                   ? std::nullopt
                   : std::optional(std::move(file));
    } catch (const Question&) {
        if (!again) {
            throw;
        }
        return std::nullopt;
    }
}

} // namespace

Command windowCommand(const OpenWindow& openWindow, std::span<const Command> subcommands)
{
    const auto request = std::make_shared<WindowRequest>();
    Command command{.summary = "Generate mazes and watch them being solved, step by step.\nWithout "
                               "a command, clew opens its window.",
                    .example = "clew --rows 30 --cols 40 --solver bfs",
                    .options = mazeOptions(request->maze),
                    .takes = Command::Takes::Program};
    command.options[0].take = [request, subcommands](const std::string& path) {
        requireFile(path, subcommands);
        request->maze.path = path;
    };
    command.add(searchOptions(request->search));
    command.add({{"--check",
                  "dfs|bfs",
                  "Play the run of your own solver, given after --",
                  [request](const std::string& text) {
                      request->check = searchKindNamed(text);
                      if (!request->check) {
                          throw Error(
                              fmt::format("'{}' cannot be checked; choose dfs or bfs", text));
                      }
                  },
                  Option::Times::Optional,
                  {"dfs", "bfs"}}});
    command.add(
        {{"--step", "N", "Open paused at this step of the search",
          [request](const std::string& text) {
              request->step = wholeNumber(text, 0, 1'000'000'000'000);
          }},
         {"--practice", "", "Take each step of the search yourself: dfs, bfs, dijkstra or astar",
          [request](const std::string&) { request->practice = true; }},
         {"--play", "", "Walk the maze yourself, with the keys or by dragging",
          [request](const std::string&) { request->play = true; }},
         {"--lab", "PATH", "Check a lab and play its first wrong step, or mark a class",
          [request](const std::string& text) {
              if (std::error_code ignored;
                  !std::filesystem::exists(platform::nativePath(text), ignored)) {
                  throw Error(fmt::format("{}: there is no such file or folder", text));
              }
              request->lab = text;
          }},
         {"--assignment", "FILE|NAME", "The course's assignment, for --lab",
          [request](const std::string& text) {
              loadAssignment(text); // Reports any mistake in the terminal.
              request->assignment = text;
          }},
         {"--lessons", "FOLDER", "Present the folder's lessons, in the order of their names",
          [request](const std::string& text) { request->lessons = lessonFilesIn(text); }}});
    const auto staysOpen = std::make_shared<bool>();
    command.add({{"--stay-open", "", "If FILE cannot be read, say so in the window and stay open",
                  [staysOpen](const std::string&) { *staysOpen = true; }}});
    command.run = [=](const ProgramWords& program) {
        request->program = program;
        checkRequest(*request);
        if (request->maze.path && !*staysOpen) {
            request->file = fileUnlessInDoubt(request->maze);
        }
        openWindow(std::move(*request));
        return ExitStatus::Done;
    };
    return command;
}

} // namespace clew::cli
