#include "formats/Endpoints.h"

#include "formats/EndpointChoices.h"
#include "formats/GuessedEnds.h"
#include "formats/Readers.h"
#include "maze/Ends.h"

#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

/// The hint whose numbers may put the start at the goal and the goal at the start, or null.
const Hint* reversalOf(const Endpoints& ends, const std::vector<Hint>& hints)
{
    const auto naming = [&](Role role, Cell cell) {
        return std::ranges::find_if(hints, [&](const Hint& hint) {
            return hint.role == role && std::ranges::count(hint.cells, cell) > 0;
        });
    };
    if (!ends.start || ends.goals.size() != 1 ||
        std::abs(ends.start->row - ends.goals[0].row) +
                std::abs(ends.start->col - ends.goals[0].col) <=
            2) {
        return nullptr; // Cells this close may seem swapped only because the file counts from 1.
    }
    const auto found = naming(Role::Start, ends.goals[0]);
    return found != hints.end() && naming(Role::Goal, *ends.start) != hints.end() ? &*found
                                                                                  : nullptr;
}

/// Adds the guessed endpoints to the assumptions. A rule that belongs to a format is listed without
/// a flag, because it needs none.
void listGuessedEnds(MazeFile& file)
{
    using enum EndpointRule;
    for (const Role role : {Role::Start, Role::Goal}) {
        const bool start = role == Role::Start;
        const EndpointRule rule = start ? file.startRule : file.goalRule;
        if (rule == Gaps || rule == Corners) {
            const Cell cell = start ? file.maze.start() : file.maze.goals()[0];
            file.assumed.push_back(
                {fmt::format("the {} is the {} at {}", start ? "start" : "goal",
                             rule == Gaps ? "gap" : "corner", toString(cell)),
                 start ? ReadOptions{.start = cell} : ReadOptions{.goals = {cell}}});
        } else if ((rule == Micromouse || rule == Pyamaze) && (start || rule != file.startRule)) {
            file.assumed.push_back({"it follows " + std::string(describe(rule))});
        }
    }
}

void requireMark(const std::string& name, Role role, const Reading& reading)
{
    if (!name.empty() && std::ranges::count(reading.symbols, role, &FoundSymbol::role) == 0) {
        throw Error(quotation(decoded(name)) +
                    " marks no cell in it, and is not a cell such as 0,4");
    }
}

/// The first symbol that has no role and is not at an endpoint. A full legend allows none.
std::optional<std::string> firstWithoutRole(const MazeFile& file, const Reading& reading,
                                            const ReadOptions& options)
{
    std::vector<Cell> ends = options.goals;
    ends.insert(ends.end(), reading.starts.begin(), reading.starts.end());
    ends.insert(ends.end(), reading.goals.begin(), reading.goals.end());
    if (options.start) {
        ends.push_back(*options.start);
    }
    for (const FoundSymbol& symbol : file.symbols) {
        if (symbol.role == Role::None &&
            (symbol.count > std::ssize(ends) || std::ranges::count(ends, symbol.first) == 0)) {
            return symbol.name;
        }
    }
    return std::nullopt;
}

/// Gives each remaining symbol a role: that of the endpoint at its cell, or else floor.
void assignRemainingRoles(MazeFile& file)
{
    const Maze& maze = file.endpointChoices.empty() ? file.maze : *file.endpointChoices[0].maze;
    for (FoundSymbol& symbol : file.symbols) {
        if (symbol.role == Role::None) {
            const bool start = symbol.count == 1 && maze.hasStart() && maze.start() == symbol.first;
            const bool goal = symbol.count <= std::ssize(maze.goals()) && symbol.first &&
                              maze.isGoal(*symbol.first);
            symbol.role = start ? Role::Start : goal ? Role::Goal : Role::Floor;
        }
    }
    file.legend = legendOf(file.symbols);
}

} // namespace

std::string_view describe(EndpointRule rule)
{
    switch (rule) {
    case EndpointRule::Flags:
        return "the command line";
    case EndpointRule::Stated:
        return "the file's header";
    case EndpointRule::Marks:
        return "the marks in the drawing";
    case EndpointRule::Micromouse:
        return "the micromouse rule: from the bottom left to the centre";
    case EndpointRule::Pyamaze:
        return "the pyamaze rule: from the bottom right to the top left";
    case EndpointRule::Gaps:
        return "the two gaps in the outer wall";
    case EndpointRule::Corners:
        return "the top-left and bottom-right corners";
    case EndpointRule::Shape:
        return "the first and last cells of the shape";
    case EndpointRule::Grid:
        return "the usual ends of its grid";
    case EndpointRule::Farthest:
        return "the two cells that are farthest apart";
    case EndpointRule::None:
        break;
    }
    return "no rule";
}

Endpoints endpointsOf(const Maze& maze)
{
    return {maze.hasStart() ? std::optional(maze.start()) : std::nullopt, maze.goals()};
}

void applyEndpointFlags(MazeFile& file, const ReadOptions& options)
{
    file.maze.moveEndpoints(options.start, options.goals);
    file.startRule = options.start ? EndpointRule::Flags : file.startRule;
    file.goalRule = options.goals.empty() ? file.goalRule : EndpointRule::Flags;
    if (options.farthest && file.maze.floorCells() > 0) {
        if (const auto note = moveEndsFarthest(file.maze, options.progress)) {
            file.notes.push_back(*note);
        }
        file.startRule = file.goalRule = EndpointRule::Farthest;
    }
    if (options.swapEnds && file.maze.hasEndpoints()) {
        if (file.maze.goals().size() > 1) {
            throw Error("the start cannot be swapped with several goals");
        }
        const Cell goal = file.maze.goals()[0];
        file.maze.setGoals({file.maze.start()});
        file.maze.setStart(goal);
        std::swap(file.startRule, file.goalRule);
    }
    if (options.openEnds) {
        openEnds(file.maze);
    }
}

MazeFile withEndpoints(Reading reading, const ReadOptions& options)
{
    requireMark(options.legend.start, Role::Start, reading);
    requireMark(options.legend.goal == options.legend.start ? "" : options.legend.goal, Role::Goal,
                reading);
    MazeFile file{.maze = std::move(reading.maze),
                  .format = &formatNamed(reading.format),
                  .recipe = std::move(reading.recipe),
                  .notes = std::move(reading.notes),
                  .lesson = std::move(reading.lesson),
                  .assumed = std::move(reading.assumed),
                  .symbols = std::move(reading.symbols)};
    Maze& maze = file.maze;
    const auto apply = [&](EndpointRule rule, const Endpoints& endpoints) {
        if (!maze.hasStart() && endpoints.start) {
            maze.setStart(endpoints.start);
            file.startRule = rule;
        }
        if (maze.goals().empty() && !endpoints.goals.empty()) {
            maze.setGoals(endpoints.goals);
            file.goalRule = rule;
        }
    };
    const bool oneStart = reading.starts.size() == 1;
    apply(reading.givenBy,
          {oneStart ? std::optional(reading.starts[0]) : std::nullopt, reading.goals});
    Endpoints guess = endpointsOf(maze);
    std::optional<std::string> doubt;
    if (!maze.hasEndpoints()) {
        GuessedEnds guessed = guessedEnds(maze, reading, options);
        guess = std::move(guessed.ends);
        doubt = std::move(guessed.doubt);
        if (!doubt) {
            apply(guessed.rule, guess);
        }
    }
    const bool stated = options.start || !options.goals.empty() || !options.legend.start.empty();
    if (const Hint* reversal = stated ? nullptr : reversalOf(endpointsOf(maze), reading.hints)) {
        doubt = reversal->what + ", which may mean that it runs the other way";
        maze.setStart(std::nullopt);
        maze.setGoals({});
    }
    const auto rival = std::ranges::find_if(reading.hints, &Hint::competesWithMarks);
    if (!stated && oneStart && rival != reading.hints.end() &&
        reading.givenBy == EndpointRule::Marks) {
        doubt = rival->what + ", which may mean an endpoint";
        maze.setStart(std::nullopt);
        maze.setGoals({});
    }
    if (!reading.goalKinds.empty()) {
        doubt = fmt::format("the marks at {} and {} differ, and either may be the goal",
                            toString(reading.goalKinds[0][0]), toString(reading.goalKinds[1][0]));
        maze.setGoals({});
    }
    if (reading.starts.size() > 1) {
        doubt = fmt::format("{} cells are marked as the start, such as {} and {}",
                            reading.starts.size(), toString(reading.starts[0]),
                            toString(reading.starts[1]));
        maze.setStart(std::nullopt);
    }
    file.startRule = maze.hasStart() ? file.startRule : EndpointRule::None;
    file.goalRule = maze.goals().empty() ? EndpointRule::None : file.goalRule;
    applyEndpointFlags(file, options);
    if (!maze.hasEndpoints()) {
        file.endpointChoices = endpointChoicesFor(maze, reading, guess, options);
        if (doubt) {
            file.notes.push_back(*doubt);
        }
    }
    // Assumptions about the endpoints no longer apply once the user has placed them.
    if (options.farthest || options.swapEnds || (options.start && !options.goals.empty())) {
        std::erase_if(file.assumed,
                      [](const Choice& one) { return one.options.start.has_value(); });
    }
    listGuessedEnds(file);
    const auto unknown = options.legend.isFull() && reading.blocks
                             ? firstWithoutRole(file, reading, options)
                             : std::nullopt;
    assignRemainingRoles(file);
    if (unknown) {
        throw Question(quotation(decoded(*unknown)) + " has no role in the legend", {},
                       file.symbols);
    }
    file.legend.separator = reading.separator;
    return file;
}

} // namespace clew
